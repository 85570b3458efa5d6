/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The part of QEMU's plugin interface that we use.  Debian ships no header for it.  These
 * functions are the same from QEMU 7.2 to 10, unlike the inline counters and
 * qemu_plugin_insn_data(); only the version that a plugin must declare differs.
 */
#ifndef LWC_BENCH_QEMU_H
#define LWC_BENCH_QEMU_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define QEMU_PLUGIN_VERSION	(QEMU_MAJOR < 9 ? 1 : 2)
#define QEMU_PLUGIN_CB_NO_REGS	0
#define QEMU_PLUGIN_MEM_RW	3

struct qemu_plugin_tb;
struct qemu_plugin_insn;

/* QEMU's has more fields after this one. */
struct qemu_info {
	const char *target_name;
};

int qemu_plugin_install(uint64_t id, const struct qemu_info *info, int argc, char **argv);
void qemu_plugin_reset(uint64_t id, void (*done)(uint64_t id));
void qemu_plugin_outs(const char *text);

size_t qemu_plugin_tb_n_insns(const struct qemu_plugin_tb *block);
struct qemu_plugin_insn *qemu_plugin_tb_get_insn(const struct qemu_plugin_tb *block, size_t i);
size_t qemu_plugin_insn_size(const struct qemu_plugin_insn *insn);
uint64_t qemu_plugin_insn_vaddr(const struct qemu_plugin_insn *insn);
void *qemu_plugin_insn_haddr(const struct qemu_plugin_insn *insn);
bool qemu_plugin_mem_is_store(uint32_t access);

typedef void qemu_translation_fn(uint64_t id, struct qemu_plugin_tb *block);
typedef void qemu_instruction_fn(unsigned int cpu, void *data);
typedef void qemu_access_fn(unsigned int cpu, uint32_t access, uint64_t address, void *data);

void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, qemu_translation_fn *call);
void qemu_plugin_register_vcpu_insn_exec_cb(struct qemu_plugin_insn *insn,
					    qemu_instruction_fn *call, int flags, void *data);
void qemu_plugin_register_vcpu_mem_cb(struct qemu_plugin_insn *insn, qemu_access_fn *call,
				      int flags, int kinds, void *data);

#endif
