// SPDX-License-Identifier: GPL-2.0-only
/* No file is both read and written, by whatever names and in whichever order they come. */

#include <sys/stat.h>
#include <unistd.h>

#include "../tool.h"

static struct claim {
	struct claim *next;
	struct stat file;
	const char *name;
	bool output;
} *claims;

static void claim(const char *path, bool output)
{
	struct claim mine = { claims, .name = path, .output = output };
	bool standard = !strcmp(path, "-");
	const struct claim *other;

	if (standard ? fstat(output ? STDOUT_FILENO : STDIN_FILENO, &mine.file) : stat(path, &mine.file))
		return;
	/* Terminals, sockets and the like keep their two directions apart. */
	if (!S_ISREG(mine.file.st_mode) && !S_ISBLK(mine.file.st_mode))
		return;
	if (standard)
		mine.name = output ? "standard output" : "standard input";

	for (other = claims; other; other = other->next)
		if (other->output != output && other->file.st_dev == mine.file.st_dev &&
		    other->file.st_ino == mine.file.st_ino)
			usage_error("the output (%s) is the same file as an input (%s); write to another file",
				    output ? mine.name : other->name, output ? other->name : mine.name);

	mine.name = strdup(mine.name);
	claims = malloc(sizeof(*claims));
	if (!claims || !mine.name)
		fail("out of memory");
	*claims = mine;
}

void claim_input(const char *path)
{
	claim(path, false);
}

void claim_output(const char *path)
{
	claim(path, true);
}
