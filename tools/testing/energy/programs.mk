# SPDX-License-Identifier: GPL-2.0-only

GUEST_PROGRAMS += fake-sensor
$(O)/fake-sensor: $(call objects,tools/testing/energy/fake_sensor.c)
