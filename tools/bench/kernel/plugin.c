// SPDX-License-Identifier: GPL-2.0-only
/*
 * A QEMU plugin for a guest with one CPU.  Between marks it counts instructions
 * and memory accesses, and models two data caches.  Each lap prints:
 *
 *	instructions accesses misses-in-8-KiB misses-in-32-KiB instructions-with-accesses
 *
 * With the argument "profile=on", the line goes on with ADDRESS:TIMES for each instruction.
 *
 * The model has 32 ways of 32-byte lines, virtual tags and round-robin replacement,
 * and allocates on reads only.  A write that misses counts as a miss.
 */

#include <endian.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../../crypto/arch/marks.h"
#include "qemu.h"

#define WAYS 32
#define LINE 32

int qemu_plugin_version = QEMU_PLUGIN_VERSION;

static struct cache {
	unsigned int sets;
	uint64_t misses;
	struct set {
		uint64_t lines[WAYS];
		unsigned int victim;
	} set[32];
} caches[2] = { { 8192 / LINE / WAYS }, { 32768 / LINE / WAYS } };

/* For the profile: the instructions that have run in this lap. */
static struct site {
	uint64_t address, times;
	struct site *next;
} *sites;

static uint64_t instructions, accesses, memory_instructions, last_to_access, plugin;
static bool awake, counting, profiling;
/* As they lie in the guest's memory. */
static uint32_t marks[LWC_MARK_STOP + 1];

static void look_up(struct cache *cache, uint64_t line, bool write)
{
	struct set *set = &cache->set[line % cache->sets];
	int way;

	for (way = 0; way < WAYS; way++)
		if (set->lines[way] == line)
			return;
	cache->misses++;
	if (!write)
		set->lines[set->victim++ % WAYS] = line;
}

static void on_access(unsigned int cpu, uint32_t access, uint64_t address, void *data)
{
	bool write;

	if (!counting)
		return;
	write = qemu_plugin_mem_is_store(access);
	accesses++;
	memory_instructions += instructions != last_to_access;
	last_to_access = instructions;
	look_up(&caches[0], address / LINE, write);
	look_up(&caches[1], address / LINE, write);
}

static void on_instruction(unsigned int cpu, void *data)
{
	struct site *site = data;

	instructions++;
	if (site && counting && !site->times++) {
		site->next = sites;
		sites = site;
	}
}

static void print_lap(void)
{
	char text[120];

	snprintf(text, sizeof(text), "%" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64,
		 instructions, accesses, caches[0].misses, caches[1].misses, memory_instructions);
	qemu_plugin_outs(text);
	for (; sites; sites = sites->next) {
		snprintf(text, sizeof(text), " %" PRIx64 ":%" PRIu64, sites->address, sites->times);
		qemu_plugin_outs(text);
		sites->times = 0;
	}
	qemu_plugin_outs("\n");
}

static void wake(uint64_t id);

static void on_mark(unsigned int cpu, void *data)
{
	uintptr_t mark = (uintptr_t)data;
	int i;

	/* The guest boots at full speed; then QEMU translates everything again, to be counted. */
	if (!awake)
		qemu_plugin_reset(plugin, wake);
	if (mark != LWC_MARK_START)
		print_lap();
	counting = mark != LWC_MARK_STOP;
	instructions = 0;
	accesses = 0;
	memory_instructions = 0;
	last_to_access = 0;
	for (i = 0; i < 2; i++) {
		caches[i].misses = 0;
		if (mark == LWC_MARK_START)
			memset(caches[i].set, 0, sizeof(caches[i].set));
	}
}

static uintptr_t mark_of(const struct qemu_plugin_insn *insn)
{
	const void *code = qemu_plugin_insn_haddr(insn);
	uintptr_t mark;

	if (!code || qemu_plugin_insn_size(insn) != 4 || qemu_plugin_insn_vaddr(insn) % 4)
		return 0;
	for (mark = LWC_MARK_START; mark <= LWC_MARK_STOP; mark++)
		if (!memcmp(code, &marks[mark], 4))
			return mark;
	return 0;
}

static void watch(struct qemu_plugin_insn *insn)
{
	struct site *site = profiling ? calloc(1, sizeof(*site)) : NULL;

	if (site)
		site->address = qemu_plugin_insn_vaddr(insn);
	qemu_plugin_register_vcpu_insn_exec_cb(insn, on_instruction, QEMU_PLUGIN_CB_NO_REGS, site);
	qemu_plugin_register_vcpu_mem_cb(insn, on_access, QEMU_PLUGIN_CB_NO_REGS,
					 QEMU_PLUGIN_MEM_RW, NULL);
}

static void on_translation(uint64_t id, struct qemu_plugin_tb *block)
{
	size_t i;

	for (i = 0; i < qemu_plugin_tb_n_insns(block); i++) {
		struct qemu_plugin_insn *insn = qemu_plugin_tb_get_insn(block, i);
		uintptr_t mark = mark_of(insn);

		if (mark)
			qemu_plugin_register_vcpu_insn_exec_cb(insn, on_mark, QEMU_PLUGIN_CB_NO_REGS,
							       (void *)mark);
		else if (awake)
			watch(insn);
	}
}

static void wake(uint64_t id)
{
	awake = true;
	qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
}

static uint32_t mark_for(const char *target, int mark)
{
	if (!strcmp(target, "arm"))
		return htole32(LWC_MARK_ARM(mark));
	if (!strcmp(target, "aarch64"))
		return htole32(LWC_MARK_ARM64(mark));
	if (!strcmp(target, "mipsel"))
		return htole32(LWC_MARK_MIPS(mark));
	if (!strcmp(target, "mips"))
		return htobe32(LWC_MARK_MIPS(mark));
	if (!strcmp(target, "x86_64"))
		return htole32(LWC_MARK_X86(mark));
	fprintf(stderr, "lwcrypt: crypto/arch/marks.h and the plugin have no marks for %s\n", target);
	exit(1);
}

int qemu_plugin_install(uint64_t id, const struct qemu_info *info, int argc, char **argv)
{
	int mark;

	for (mark = LWC_MARK_START; mark <= LWC_MARK_STOP; mark++)
		marks[mark] = mark_for(info->target_name, mark);
	profiling = argc && !strcmp(argv[0], "profile=on");
	plugin = id;
	qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
	return 0;
}
