// SPDX-License-Identifier: GPL-2.0-only
/*
 * The whole user space of a guest that must boot quickly, or whose CPU runs no Debian
 * program.  It has no libc.  It runs the commands in /boot/setup, then those in
 * /boot/command.  Each word there ends in a zero, and each command in the word ";".
 * The console is the only way out, so output goes to the kernel's log, in hex.
 */

#include <asm/errno.h>
#include <asm/unistd.h>
#include <linux/fcntl.h>
#include <linux/signal.h>

void _start(void);

static char text[16384], *words[256];
static int kmsg;

#if defined(__x86_64__)
static long sys(long number, long a, long b, long c, long d, long e)
{
	register long r10 __asm__("r10") = d, r8 __asm__("r8") = e;

	__asm__ __volatile__("syscall" : "+a"(number) : "D"(a), "S"(b), "d"(c), "r"(r10), "r"(r8)
			     : "rcx", "r11", "memory");
	return number;
}
#elif defined(__aarch64__)
static long sys(long number, long a, long b, long c, long d, long e)
{
	register long x0 __asm__("x0") = a, x1 __asm__("x1") = b, x2 __asm__("x2") = c;
	register long x3 __asm__("x3") = d, x4 __asm__("x4") = e, x8 __asm__("x8") = number;

	__asm__ __volatile__("svc 0" : "+r"(x0) : "r"(x1), "r"(x2), "r"(x3), "r"(x4), "r"(x8)
			     : "memory");
	return x0;
}
#elif defined(__mips__)
static long sys(long number, long a, long b, long c, long d, long e)
{
	register long v0 __asm__("$2") = number, a0 __asm__("$4") = a, a1 __asm__("$5") = b;
	register long a2 __asm__("$6") = c, a3 __asm__("$7") = d;

	/* The fifth argument goes on the stack, and a3 comes back as the flag for an error. */
	__asm__ __volatile__("addiu $sp, -32; sw %5, 16($sp); syscall; addiu $sp, 32"
			     : "+r"(v0), "+r"(a3) : "r"(a0), "r"(a1), "r"(a2), "r"(e)
			     : "$1", "$3", "$8", "$9", "$10", "$11", "$12", "$13", "$14", "$15",
			       "$24", "$25", "hi", "lo", "memory");
	return a3 ? -v0 : v0;
}
#else
static long sys(long number, long a, long b, long c, long d, long e)
{
	register long r0 __asm__("r0") = a, r1 __asm__("r1") = b, r2 __asm__("r2") = c;
	register long r3 __asm__("r3") = d, r4 __asm__("r4") = e, r7 __asm__("r7") = number;

	__asm__ __volatile__("svc 0" : "+r"(r0) : "r"(r1), "r"(r2), "r"(r3), "r"(r4), "r"(r7)
			     : "memory");
	return r0;
}
#endif

static int open_file(const char *path, int flags)
{
	return sys(__NR_openat, AT_FDCWD, (long)path, flags, 0, 0);
}

static char *append(char *to, const char *from)
{
	while ((*to = *from++))
		to++;
	return to;
}

static int equal(const char *a, const char *b)
{
	for (; *a == *b; a++, b++)
		if (!*a)
			return 1;
	return 0;
}

static void print(int fd, const char *string)
{
	const char *end = string;

	while (*end)
		end++;
	sys(__NR_write, fd, (long)string, end - string, 0, 0);
}

static int load(const char *path, const char *parameters)
{
	int fd = open_file(path, O_RDONLY);

	return fd < 0 ? fd : sys(__NR_finit_module, fd, (long)parameters, 0, 0, 0);
}

static int cat(const char *path)
{
	int fd = open_file(path, O_RDONLY), n = -1;
	char data[256];

	while (fd >= 0 && (n = sys(__NR_read, fd, (long)data, sizeof(data), 0, 0)) > 0)
		sys(__NR_write, 1, (long)data, n, 0, 0);
	return n;
}

/* The runner has already turned the name of a module into "FILE PARAMETERS". */
static int execute(char **args)
{
	char **arg;

	if (equal(args[0], "true") || equal(args[0], "false"))
		return args[0][0] == 'f';
	if (equal(args[0], "insmod") || equal(args[0], "optional")) {
		int err = load(args[1], args[2]);

		if (!err || (err == -ENODEV && equal(args[0], "optional")))
			return 0;
		print(1, "insmod: the kernel refused the module; see its log with --log\n");
		return 1;
	}
	if (equal(args[0], "rmmod")) {
		if (!sys(__NR_delete_module, (long)args[1], O_NONBLOCK, 0, 0, 0))
			return 0;
		print(1, "rmmod: the module is in use, or not loaded\n");
		return 1;
	}
	if (equal(args[0], "cat")) {
		for (arg = args + 1; *arg; arg++) {
			if (cat(*arg)) {
				print(1, "cat: cannot read the file\n");
				return 1;
			}
		}
		return 0;
	}
	sys(__NR_execve, (long)args[0], (long)args, 0, 0, 0);
	print(1, "cannot run the program; it must be static and built for this CPU\n");
	return 127;
}

static void relay(int fd)
{
	unsigned char data[128];
	char line[300], *end;
	int n, i;

	while ((n = sys(__NR_read, fd, (long)data, sizeof(data), 0, 0)) > 0) {
		end = append(line, "<0>lwcrypt-guest: output ");
		for (i = 0; i < n; i++) {
			*end++ = "0123456789ABCDEF"[data[i] >> 4];
			*end++ = "0123456789ABCDEF"[data[i] & 15];
		}
		append(end, "\n");
		print(kmsg, line);
	}
}

static void report(int wait_status)
{
	int status = wait_status & 0x7f ? 128 + (wait_status & 0x7f) : wait_status >> 8 & 0xff;
	char line[40], *end = append(line, "<0>lwcrypt-guest: exit ");
	static const int units[] = { 100, 10, 1 };
	int i;

	/* The compiler's division routine is for ARMv5. */
	for (i = 0; i < 3; i++, end++)
		for (*end = '0'; status >= units[i]; status -= units[i])
			++*end;
	append(end, "\n");
	print(kmsg, line);
}

/* Returns its status, as wait() gives it. */
static int run(char **args)
{
	int output[2] = { 0, 0 }, status = 0;

	sys(__NR_pipe2, (long)output, 0, 0, 0, 0);
	if (!sys(__NR_clone, SIGCHLD, 0, 0, 0, 0)) {
		sys(__NR_dup3, output[1], 1, 0, 0, 0);
		sys(__NR_dup3, output[1], 2, 0, 0, 0);
		sys(__NR_exit, execute(args), 0, 0, 0, 0);
	}
	sys(__NR_close, output[1], 0, 0, 0, 0);
	relay(output[0]);
	sys(__NR_close, output[0], 0, 0, 0, 0);
	sys(__NR_wait4, -1, (long)&status, 0, 0, 0);
	return status;
}

/* Stops at the first command that fails. */
static int run_file(const char *path)
{
	int len = sys(__NR_read, open_file(path, O_RDONLY), (long)text, sizeof(text), 0, 0);
	int status = 0, n = 0, i;

	for (i = 0; i < len && !status; i++) {
		if (i && text[i - 1])
			continue;
		words[n++] = text + i;
		if (equal(text + i, ";")) {
			words[n - 1] = 0;
			status = run(words);
			n = 0;
		}
	}
	return status;
}

void _start(void)
{
	sys(__NR_mount, (long)"proc", (long)"/proc", (long)"proc", 0, 0);
	sys(__NR_mount, (long)"sys", (long)"/sys", (long)"sysfs", 0, 0);
	sys(__NR_mknodat, AT_FDCWD, (long)"/kmsg", 0020600, 0x010b, 0);
	kmsg = open_file("/kmsg", O_WRONLY);

	if (run_file("/boot/setup"))
		print(kmsg, "<0>BUG: a cipher module did not load\n");
	report(run_file("/boot/command"));
	for (;;)
		sys(__NR_ppoll, 0, 0, 0, 0, 0);
}
