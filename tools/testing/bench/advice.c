// SPDX-License-Identifier: GPL-2.0-only
/* What "lwcrypt speed" advises for made-up times: KERNEL-CCMP OUR-CCMP CHACHA [OUR-GCMP] */

#include <stdlib.h>

#include "../../lwcrypt/speed/advice.h"

int main(int argc, char **argv)
{
	speed_advise(stdout, atof(argv[1]), atof(argv[2]), atof(argv[3]), argc > 4 ? atof(argv[4]) : 0);
	return 0;
}
