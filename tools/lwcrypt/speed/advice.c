// SPDX-License-Identifier: GPL-2.0-only

#include "advice.h"

/* Past this rate, encryption is a small part of what a link costs the CPU. */
#define AMPLE_MBIT	1000
/* Less gain than this may be noise. */
#define FASTER		0.95
/* A suite of ours needs new daemons and mac80211 at both ends, so it must gain more. */
#define MUCH_FASTER	0.75

void speed_advise(FILE *to, double kernel_ccmp, double our_ccmp, double chacha, double our_gcmp)
{
	double ccmp = kernel_ccmp ?: our_ccmp;

	fputs("Advice: ", to);
	if (!ccmp) {
		fputs("this kernel has no ccm(aes), which WPA2 and WPA3 need; load ccm or lwcrypt_aes", to);
	} else if (!kernel_ccmp) {
		fputs("keep lwcrypt_aes loaded, since this kernel has no other ccm(aes)", to);
	} else if (our_ccmp && our_ccmp < FASTER * ccmp) {
		fprintf(to, "keep lwcrypt_aes loaded: with it CCMP takes %.2f of the kernel's time",
			our_ccmp / ccmp);
		ccmp = our_ccmp;
	} else if (our_ccmp) {
		fprintf(to, "unload lwcrypt_aes: with it CCMP takes %.2f of the kernel's time",
			our_ccmp / ccmp);
	} else if (speed_mbit(SPEED_LONG_FRAME, ccmp) >= AMPLE_MBIT) {
		fprintf(to, "keep stock CCMP, which already runs at %.0f Mbit/s",
			speed_mbit(SPEED_LONG_FRAME, ccmp));
	} else {
		fputs("load lwcrypt_aes and run this again, to see whether it speeds CCMP up", to);
	}
	if (our_gcmp && our_gcmp < FASTER * ccmp)
		fprintf(to, "; GCMP with lwcrypt_aes takes %.2f of CCMP's, if every station speaks it and its driver is one that the manual lists for it",
			our_gcmp / ccmp);
	if (chacha && chacha < MUCH_FASTER * ccmp && speed_mbit(SPEED_LONG_FRAME, ccmp) < AMPLE_MBIT)
		fprintf(to, "; CHACHA20-POLY1305 takes %.2f of CCMP's, if both ends can run lwcrypt",
			chacha / ccmp);
	fputs(".\n", to);
}
