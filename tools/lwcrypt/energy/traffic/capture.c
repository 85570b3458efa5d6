// SPDX-License-Identifier: GPL-2.0-only
/* What the packets of a capture would have a Wi-Fi link encrypt. */

#include <errno.h>
#include <math.h>
#include <net/ethernet.h>
#include <net/if_arp.h>
#include <pcap/pcap.h>
#include <pcap/sll.h>
#include <time.h>

#include "../../../../crypto/lib/ccmp.h"
#include "../../util/radio.h"
#include "frames.h"

/* Over Wi-Fi, an LLC header goes before each packet, and is encrypted with it. */
#define LLC_BYTES	8
#define MAX_MSDU_BYTES	2304
#define FCS_BYTES	4
#define MINUTE		60
#define HOUR		3600
#define DAY		86400

#define TYPE_MASK	0x0f
#define TYPE_DATA	0x08
#define SUBTYPE_NO_DATA	0x40
#define SUBTYPE_QOS	0x80
#define FLAG_BOTH_DS	0x03
#define FLAG_RETRY	0x08
#define FLAG_PROTECTED	0x40

/* A link type other than 802.11.  @device_at is where a cooked header has its ARPHRD, or 0. */
static const struct wire {
	int type;
	size_t header_len;
	bool has_addresses;
	size_t device_at;
} wires[] = {
	{ DLT_EN10MB, ETH_HLEN, true }, { DLT_LINUX_SLL, SLL_HDR_LEN, .device_at = 2 },
	{ DLT_LINUX_SLL2, SLL2_HDR_LEN, .device_at = 8 }, { DLT_RAW }, { DLT_IPV4 }, { DLT_IPV6 },
	{ DLT_NULL, 4 }, { DLT_LOOP, 4 },
};

/**
 * struct capture - one being read
 * @frames: the result
 * @type: of its link
 * @wire: the row for that, or NULL for 802.11
 * @station: whose frames count, if @one_station
 * @one_station: whether the user picked one
 * @senders: the first different transmitters
 * @sender_count: how many, up to three
 * @sent: frames seen lately, each at a place given by its transmitter and sequence number
 * @read: how many data frames were read, whoever sent them
 * @unread: how many packets were too short or damaged to tell
 * @split: how many were too long for a frame
 * @first: the earliest packet's time, whoever sent it, in seconds after that of packet 1
 * @last: the latest one's
 * @silent_from: the start of a stretch with no packet; one that is most of the capture, if any is
 * @silent_to: its end
 * @after_silence: the number of the packet that made that stretch
 */
struct capture {
	struct frames *frames;
	int type;
	const struct wire *wire;
	uint8_t station[ETH_ALEN];
	bool one_station;
	uint8_t senders[3][ETH_ALEN];
	size_t sender_count;
	uint64_t sent[4093];
	unsigned long read, unread, split, after_silence;
	double first, last, silent_from, silent_to;
};

static bool counts(struct capture *capture, const uint8_t *to, const uint8_t *from)
{
	size_t i;

	capture->read++;
	if (capture->one_station)
		return !memcmp(to, capture->station, ETH_ALEN) || !memcmp(from, capture->station, ETH_ALEN);
	for (i = 0; i < capture->sender_count; i++)
		if (!memcmp(from, capture->senders[i], ETH_ALEN))
			return true;
	if (i < ARRAY_SIZE(capture->senders))
		memcpy(capture->senders[capture->sender_count++], from, ETH_ALEN);
	return true;
}

/* A frame is encrypted once however often it is sent, and a receiver drops the copies. */
static bool is_copy(struct capture *capture, const uint8_t *mpdu)
{
	size_t qos_at = (mpdu[1] & FLAG_BOTH_DS) == FLAG_BOTH_DS ? 30 : 24, i;
	uint64_t name = mpdu[0] & SUBTYPE_QOS ? mpdu[qos_at] & 0x0f : 16, *place;
	bool seen;

	/* The receiver, the transmitter, the third address and the sequence number. */
	for (i = 4; i < 24; i++)
		name = name * 1099511628211 + mpdu[i];
	place = &capture->sent[name % ARRAY_SIZE(capture->sent)];
	seen = *place == name;
	*place = name;
	return seen && mpdu[1] & FLAG_RETRY;
}

static void add_wireless(struct capture *capture, const struct pcap_pkthdr *packet, const uint8_t *data)
{
	struct radio_header radio;
	size_t header_len, around;

	if (!radio_parse(&radio, capture->type, data, packet->caplen) || radio.len >= packet->caplen) {
		capture->unread++;
		return;
	}
	data += radio.len;
	if (radio.flags & RADIO_BAD_FCS || (data[0] & TYPE_MASK) != TYPE_DATA || data[0] & SUBTYPE_NO_DATA)
		return;
	header_len = lwc_wifi_header_len(data, packet->caplen - radio.len);
	if (!header_len) {
		capture->unread++;
		return;
	}

	around = radio.len + header_len + (radio.flags & RADIO_PADDED ? header_len % 4 : 0) +
		 (radio.flags & RADIO_FCS ? FCS_BYTES : 0) +
		 (data[1] & FLAG_PROTECTED ? LWC_CCMP_HEADER_SIZE + LWC_CCMP_MIC_SIZE : 0);
	if (packet->len <= around || packet->len - around > FRAMES_MAX_BYTES)
		capture->unread++;
	else if (counts(capture, data + 4, data + 10) && !is_copy(capture, data))
		frames_add(capture->frames, packet->len - around, 1);
}

static void add_wired(struct capture *capture, const struct pcap_pkthdr *packet, const uint8_t *data)
{
	const struct wire *wire = capture->wire;
	size_t len = packet->len - wire->header_len;

	if (packet->caplen < wire->header_len || packet->len < wire->header_len) {
		capture->unread++;
		return;
	}
	if (wire->has_addresses && !counts(capture, data, data + ETH_ALEN))
		return;
	if (wire->device_at && (data[wire->device_at] << 8 | data[wire->device_at + 1]) == ARPHRD_LOOPBACK)
		return;
	/* A capture sees what segmentation offload has joined, or has yet to split. */
	if (len + LLC_BYTES > MAX_MSDU_BYTES) {
		capture->split++;
		frames_add(capture->frames, ETH_DATA_LEN + LLC_BYTES, (len - 1) / ETH_DATA_LEN);
		len = (len - 1) % ETH_DATA_LEN + 1;
	}
	frames_add(capture->frames, len + LLC_BYTES, 1);
}

static void read_station(uint8_t address[ETH_ALEN], const char *text)
{
	int end = 0;

	if (sscanf(text, "%2hhx%*1[:-]%2hhx%*1[:-]%2hhx%*1[:-]%2hhx%*1[:-]%2hhx%*1[:-]%2hhx%n",
		   address, address + 1, address + 2, address + 3, address + 4, address + 5,
		   &end) != ETH_ALEN || text[end])
		usage_error("--station takes a MAC address, such as 02:00:00:00:01:00; not '%s'", text);
}

static pcap_t *open_capture(struct capture *capture, const char *path)
{
	FILE *file = strcmp(path, "-") ? fopen(path, "re") : stdin;
	char error[PCAP_ERRBUF_SIZE];
	const char *kind;
	pcap_t *pcap;
	size_t i;

	if (!file)
		fail("cannot open %s: %s", path, strerror(errno));
	claim_input(path);
	pcap = pcap_fopen_offline_with_tstamp_precision(file, PCAP_TSTAMP_PRECISION_NANO, error);
	if (!pcap)
		fail("%s is no capture (%s); give a pcap or pcapng file, not compressed", path, error);
	capture->type = pcap_datalink(pcap);
	kind = pcap_datalink_val_to_description_or_dlt(capture->type);
	for (i = 0; i < ARRAY_SIZE(wires); i++)
		if (wires[i].type == capture->type)
			capture->wire = &wires[i];
	if (!capture->wire && !radio_link_type(capture->type))
		fail("%s holds %s; capture 802.11, Ethernet, Linux cooked or raw IP, or give --mix",
		     path, kind);
	if (capture->one_station && capture->wire && !capture->wire->has_addresses)
		fail("%s holds %s, which does not say where each packet goes; leave out --station, since it is all one host's traffic, or capture on one interface",
		     path, kind);
	return pcap;
}

/* Packets may be out of order, so a later one can fall into the silence; its longer part stays. */
static void add_time(struct capture *capture, double time, unsigned long number)
{
	double from = fmin(time, capture->last), to = fmax(time, capture->first);

	if (time > capture->silent_from && time < capture->silent_to) {
		if (time - capture->silent_from < capture->silent_to - time)
			capture->silent_from = time;
		else
			capture->silent_to = time;
	} else if (to - from > capture->silent_to - capture->silent_from) {
		capture->silent_from = from;
		capture->silent_to = to;
		capture->after_silence = number;
	}
	capture->first = fmin(capture->first, time);
	capture->last = fmax(capture->last, time);
}

static void read_packets(struct capture *capture, pcap_t *pcap, const char *path)
{
	struct pcap_pkthdr *packet;
	unsigned long number = 0;
	const uint8_t *data;
	struct timeval zero;
	double time;
	int result;

	while ((result = pcap_next_ex(pcap, &packet, &data)) == 1) {
		if (!number++)
			zero = packet->ts;
		time = difftime(packet->ts.tv_sec, zero.tv_sec) +
		       ((double)packet->ts.tv_usec - zero.tv_usec) * 1e-9;
		if (time > capture->last + DAY || time < capture->first - DAY)
			fail("%s, packet %lu: the clock leaps by over a day, so the rate is unknown; cut the capture there, with editcap",
			     path, number);
		add_time(capture, time, number);
		(capture->wire ? add_wired : add_wireless)(capture, packet, data);
	}
	if (result == PCAP_ERROR && !feof(pcap_file(pcap)))
		fail("%s cannot be read past packet %lu (%s); save one interface's packets again, with editcap or Wireshark",
		     path, number, pcap_geterr(pcap));
	if (result == PCAP_ERROR)
		notice("%s is cut after packet %lu, and counts up to there", path, number);
}

const char *frames_duration(double seconds)
{
	static char text[32];

	if (seconds < 2 * MINUTE)
		snprintf(text, sizeof(text), "%.3g seconds", seconds);
	else if (seconds < 2 * HOUR)
		snprintf(text, sizeof(text), "%.1f minutes", seconds / MINUTE);
	else
		snprintf(text, sizeof(text), "%.1f hours", seconds / HOUR);
	return text;
}

void frames_from_capture(struct frames *frames, const char *path, const char *station)
{
	static struct capture capture;
	double silence;
	pcap_t *pcap;

	capture = (struct capture){ frames, .one_station = station };
	if (station)
		read_station(capture.station, station);
	pcap = open_capture(&capture, path);
	read_packets(&capture, pcap, path);
	pcap_close(pcap);
	frames->seconds = capture.last - capture.first;
	silence = capture.silent_to - capture.silent_from;

	if (capture.unread > fmax(capture.read, frames->count) / 10)
		fail("%lu packets of %s are damaged or end within their headers; capture with a snap length of 256 or more",
		     capture.unread, path);
	if (!frames->count)
		fail("%s has no data frames%s%s; %s", path, station ? " to or from " : "", station ?: "",
		     station ? "check the address" : "capture while the link is in use");
	if (!(frames->seconds > 0))
		fail("the packets of %s all have one time, so there is no rate; capture for longer, or give --mix",
		     path);
	if (silence > frames->seconds / 2)
		notice("most of %s is one silence of %s, at packet %lu, which lowers every rate and gain; if the clock jumped or the capture paused, cut it there, with editcap",
		       path, frames_duration(silence), capture.after_silence);
	if (capture.unread)
		notice("%lu packets are damaged or end within their headers, and are left out",
		       capture.unread);
	if (capture.split)
		notice("%lu packets are too long for Wi-Fi, and count as frames of %d bytes",
		       capture.split, ETH_DATA_LEN);
	if (capture.sender_count > 2)
		notice("%s has the frames of several stations, and all count; --station picks one", path);
}
