/* SPDX-License-Identifier: GPL-2.0-only */
/* A small file that one run owns.  After a crash it holds the old contents or the new, whole. */
#ifndef LWC_STATE_FILE_H
#define LWC_STATE_FILE_H

#include <stddef.h>

/**
 * struct state_file - such a file
 * @path: without symbolic links
 * @next_path: where the next contents are written before they take its name
 * @fd: the present contents, locked
 * @directory: open, to make a rename last
 */
struct state_file {
	char *path, *next_path;
	int fd, directory;
};

/*
 * Reads up to @size bytes, and returns how many.  A missing file is created empty.  It is claimed
 * as an output, and the program ends if another run has it.
 */
size_t state_file_open(struct state_file *file, const char *path, void *data, size_t size);
/* Returns once the contents are on the disk, or ends the program. */
void state_file_save(struct state_file *file, const void *data, size_t len);

#endif
