// SPDX-License-Identifier: GPL-2.0-only
/*
 * A QEMU plugin for a guest with one ARM CPU.  Between marks it counts instructions
 * and memory accesses, and models two data caches.  Each lap prints:
 *
 *	instructions accesses misses-in-8-KiB misses-in-32-KiB instructions-with-accesses
 *
 * The model has 32 ways of 32-byte lines, virtual tags and round-robin replacement,
 * and allocates on reads only.  A write that misses counts as a miss.
 */

#include <qemu-plugin.h>
#include <stdio.h>
#include <string.h>

#include "../marks.h"

#define WAYS 32
#define LINE 32

QEMU_PLUGIN_EXPORT int qemu_plugin_version = QEMU_PLUGIN_VERSION;

static struct cache {
	unsigned int sets;
	uint64_t misses;
	struct set {
		uint64_t lines[WAYS];
		unsigned int victim;
	} set[32];
} caches[2] = { { 8192 / LINE / WAYS }, { 32768 / LINE / WAYS } };

static uint64_t instructions, accesses, memory_instructions, last_to_access;
static bool counting, arm64;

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

static void on_access(unsigned int cpu, qemu_plugin_meminfo_t info, uint64_t address, void *data)
{
	if (!counting)
		return;
	accesses++;
	memory_instructions += instructions != last_to_access;
	last_to_access = instructions;
	look_up(&caches[0], address / LINE, qemu_plugin_mem_is_store(info));
	look_up(&caches[1], address / LINE, qemu_plugin_mem_is_store(info));
}

static void on_mark(unsigned int cpu, void *data)
{
	uintptr_t mark = (uintptr_t)data;
	char line[120];
	int i;

	if (mark != MARK_START) {
		snprintf(line, sizeof(line),
			 "%" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64 "\n", instructions,
			 accesses, caches[0].misses, caches[1].misses, memory_instructions);
		qemu_plugin_outs(line);
	}
	counting = mark != MARK_STOP;
	instructions = 0;
	accesses = 0;
	memory_instructions = 0;
	last_to_access = 0;
	for (i = 0; i < 2; i++) {
		caches[i].misses = 0;
		if (mark == MARK_START)
			memset(caches[i].set, 0, sizeof(caches[i].set));
	}
}

static void on_translation(qemu_plugin_id_t id, struct qemu_plugin_tb *block)
{
	uintptr_t mark;
	size_t i;

	for (i = 0; i < qemu_plugin_tb_n_insns(block); i++) {
		struct qemu_plugin_insn *insn = qemu_plugin_tb_get_insn(block, i);
		uint32_t code = 0;

		if (qemu_plugin_insn_size(insn) == sizeof(code))
			memcpy(&code, qemu_plugin_insn_data(insn), sizeof(code));
		for (mark = MARK_START; mark <= MARK_STOP; mark++)
			if (code == (arm64 ? MARK_ARM64(mark) : MARK_ARM(mark)))
				qemu_plugin_register_vcpu_insn_exec_cb(insn, on_mark,
								       QEMU_PLUGIN_CB_NO_REGS,
								       (void *)mark);
		qemu_plugin_register_vcpu_insn_exec_inline(insn, QEMU_PLUGIN_INLINE_ADD_U64,
							   &instructions, 1);
		qemu_plugin_register_vcpu_mem_cb(insn, on_access, QEMU_PLUGIN_CB_NO_REGS,
						 QEMU_PLUGIN_MEM_RW, NULL);
	}
}

QEMU_PLUGIN_EXPORT int qemu_plugin_install(qemu_plugin_id_t id, const qemu_info_t *info,
					   int argc, char **argv)
{
	arm64 = !strcmp(info->target_name, "aarch64");
	qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
	return 0;
}
