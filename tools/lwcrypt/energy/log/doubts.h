/* SPDX-License-Identifier: GPL-2.0-only */
/* Reasons not to believe a log's total, gathered in fixed memory as it is read. */
#ifndef LWC_DOUBTS_H
#define LWC_DOUBTS_H

#include "samples.h"

#define HISTOGRAM_BINS 1024

/* Positive values, in bins of an eighth of an octave. */
struct histogram {
	double count, counts[HISTOGRAM_BINS], sums[HISTOGRAM_BINS];
};

/**
 * struct doubts - what has been seen
 * @steps: the seconds between samples
 * @steady: those of them that are like both their neighbours
 * @recent: the last two
 * @longest: of all
 * @longest_line: where that ends
 * @watts: the sizes of the samples
 * @peak: the largest
 * @peak_line: where that is
 * @net: the sum of current times voltage
 * @gross: and of its size
 * @checked: how many samples have a power, a current and a voltage
 * @power: the sum of their powers
 * @product: of their currents times voltages
 * @volts: and of the sizes of their voltages
 * @most_volts: the largest size of any voltage
 */
struct doubts {
	struct histogram steps, steady;
	double recent[2], longest;
	unsigned long longest_line;
	struct histogram watts;
	double peak;
	unsigned long peak_line;
	double net, gross, checked, power, product, volts, most_volts;
};

void doubts_add_sample(struct doubts *doubts, const struct sample *sample);
/* The time from one sample to the next, which is in @line. */
void doubts_add_step(struct doubts *doubts, double seconds, unsigned long line);
void doubts_add_watts(struct doubts *doubts, double watts, unsigned long line);

/* Each may give a notice, or end the program. */
void doubts_check_agreement(const struct doubts *doubts, const struct columns *columns);
void doubts_check_peak(const struct doubts *doubts, const char *path, double joules);
void doubts_check_gaps(const struct doubts *doubts, const char *path, double seconds);

#endif
