// SPDX-License-Identifier: GPL-2.0-only
/* The experiments behind tools/analysis/run. */

#include "analysis.h"

static const struct {
	const char *name;
	int arguments;
	experiment_fn *run;
} experiments[] = {
	{ "ciphers", 0, run_ciphers }, { "stream", 2, run_stream }, { "nist", 0, run_nist },
	{ "nist-examples", 0, run_nist_examples }, { "diffusion", 0, run_diffusion },
	{ "matrix", 0, run_matrix }, { "repeats", 0, run_repeats },
	{ "differential", 0, run_differential }, { "search", 0, run_search },
	{ "shape", 0, run_shape },
};

/* SplitMix64 (Steele, Lea and Flood, OOPSLA 2014). */
uint64_t random_word(void)
{
	static uint64_t state = 288;
	uint64_t x;

	state += 0x9e3779b97f4a7c15;
	x = (state ^ state >> 30) * 0xbf58476d1ce4e5b9;
	x = (x ^ x >> 27) * 0x94d049bb133111eb;
	return x ^ x >> 31;
}

void random_bytes(void *out, size_t len)
{
	uint64_t word = 0;
	size_t i;

	for (i = 0; i < len; i++) {
		word = i % 8 ? word >> 8 : random_word();
		((uint8_t *)out)[i] = word;
	}
}

void print_hex(const char *label, const uint8_t *data, size_t len)
{
	size_t i;

	fputs(label, stdout);
	for (i = 0; i < len; i++)
		printf("%s%02x", i % 8 ? "" : " ", data[i]);
	putchar('\n');
}

int main(int argc, char **argv)
{
	size_t i;

	for (i = 0; i < ARRAY_SIZE(experiments); i++)
		if (argc == 2 + experiments[i].arguments && !strcmp(argv[1], experiments[i].name))
			return !experiments[i].run(argv + 2) || fflush(stdout);
	errx(2, "no such experiment; use 'make analysis'");
}
