# SPDX-License-Identifier: GPL-2.0-only

GUEST_PROGRAMS += open-capture frames nl-key plain-radio
$(O)/open-capture: $(call objects,$(CORES) tools/lib/wifi_suite.c tools/testing/link/open_capture.c)
$(O)/open-capture: LDLIBS += -lcrypto -lpcap -lm
$(O)/frames: $(call objects,$(CORES) tools/lib/wifi_suite.c tools/testing/link/frames.c)
$(O)/frames: LDLIBS += -lcrypto
$(O)/nl-key: $(call objects,tools/testing/link/nl_key.c)
$(O)/plain-radio: $(call objects,tools/testing/link/plain_radio.c)
$(O)/nl-key $(O)/plain-radio: LDLIBS += -lnl-genl-3 -lnl-3
