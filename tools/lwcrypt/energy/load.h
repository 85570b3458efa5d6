/* SPDX-License-Identifier: GPL-2.0-only */
/* The work whose energy is measured. */
#ifndef LWC_LOAD_H
#define LWC_LOAD_H

#include <signal.h>

#include "../../lib/candidate.h"
#include "meter.h"
#include "report.h"

#define MAX_FRAME_BYTES 65535

/**
 * struct load - an algorithm, a command, or with neither, idling
 * @name: for its rows
 * @code: likewise
 * @candidate: an algorithm, if it has a seal()
 * @argv: a command
 * @prepare: one to run before each of its slots, or NULL
 * @interface: whose frames and bytes the command is charged to, or NULL
 * @frames: otherwise, how many one run of it handles
 */
struct load {
	const char *name;
	char code[48];
	struct candidate candidate;
	char **argv, **prepare;
	const char *interface;
	double frames;
};

/* The number of a signal that asks us to stop, or 0. */
extern volatile sig_atomic_t interrupted;

void load_algorithm(struct load *load, const char *name, bool kernel);
/* Ends the program if the algorithm cannot take frames of @length. */
void load_check(const struct load *load, unsigned int length);
/* Runs the preparation, if there is one.  Returns false as load_run() does. */
bool load_prepare(const struct load *load, struct meter *meter);
/*
 * Work for at least @seconds while sampling @meter, and add the frames, bytes and
 * busy time to @slot.  Returns false on a fault, a signal or a failed command.
 */
bool load_run(const struct load *load, struct meter *meter, double seconds, struct slot *slot);

#endif
