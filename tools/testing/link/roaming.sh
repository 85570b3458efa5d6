# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Roaming with FT, from the AP "old" to the AP "new".

FT=(mobility_domain=a1b2 ft_over_ds=0)

# roams STATION-LINE...
roams() {
	sta_start sta "bssid=${MAC[old]}" "$@"
	works old sta
	sta_cli sta bssid 0 00:00:00:00:00:00
	await "the new AP to be seen" \
		eval "sta_cli sta scan freq=2412; sta_cli sta scan_results | grep ${MAC[new]}"
	capture_start air.pcap
	sta_cli sta roam "${MAC[new]}"
	await "the roam" logged sta "Connection to ${MAC[new]} completed"
	works new sta
	capture_stop
	# Authentication algorithm 2 is FT, which needs no four-way handshake.
	(($(on_air 'wlan[0] = 0xb0 and wlan[24] = 2') >= 2))
	refute logged new EAPOL-4WAY-HS-COMPLETED
}

# wired_aps AP-LINE...: two APs that exchange keys over the wire between their bridges.
wired_aps() {
	local -A other=([old]=new [new]=old)
	local node peer secret

	radios old new sta
	ip -n old link add wire type veth peer name wire netns new || skip "this kernel has no veth"
	secret=$(repeated 5a 32)
	for node in old new; do
		peer=${other[$node]}
		ip -n $node link add br0 address "${MAC[$node]}" type bridge ||
			skip "this kernel has no bridge"
		ip -n $node -batch - <<-EOF
		address flush wlan0
		address add ${IP[$node]}/24 broadcast + dev br0
		link set wire master br0 up
		link set br0 up
		EOF
		ap_start $node "${FT[@]}" bridge=br0 "nas_identifier=$node" ft_psk_generate_local=0 \
			"r0kh=${MAC[$peer]} $peer $secret" "r1kh=${MAC[$peer]} ${MAC[$peer]} $secret" "$@"
	done
}

both_roaming_with_ft_psk_and_local_keys() {
	local node

	radios old new sta
	for node in old new; do
		ap_start $node "${FT[@]}" wpa_key_mgmt=FT-PSK ft_psk_generate_local=1 "nas_identifier=$node"
	done
	roams key_mgmt=FT-PSK
}

both_roaming_with_ft_sae_and_pulled_keys() {
	wired_aps wpa_key_mgmt=FT-SAE ieee80211w=2
	roams key_mgmt=FT-SAE ieee80211w=2
}

both_roaming_with_ft_eap_and_pushed_keys() {
	echo '"user" PWD "secret"' >users
	wired_aps wpa_key_mgmt=FT-EAP pmk_r1_push=1 ieee8021x=1 eap_server=1 "eap_user_file=$PWD/users"
	roams key_mgmt=FT-EAP eap=PWD 'identity="user"' 'password="secret"'
}
