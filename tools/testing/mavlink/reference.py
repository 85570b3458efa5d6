# SPDX-License-Identifier: GPL-2.0-only
"""The format as Documentation/mavlink-format.rst gives it, on other people's cryptography."""

import re

from cryptography.hazmat.primitives import cmac, hashes
from cryptography.hazmat.primitives.ciphers import Cipher, aead, algorithms, modes
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from dissononce.extras.meta.protocol.factory import NoiseProtocolFactory

import traffic

HELLO, REPLY, HEADER, FRAMES, V1, V1_TRIMMED, V2 = range(1, 8)
POLY1305, AES = 1, 3
END_UNSAID, END_LATER, END_HERE = range(3)
FILE_FORMAT, LIVE_FORMAT = 1, 2
UNHEARD, CROWDED, SETTLING, HEARD = range(0, 64, 16)


def hkdf(salt, secret, length=32):
    return HKDF(hashes.SHA256(), length, salt, None).derive(secret)


def psk_of(key):
    return hkdf(b'lwcrypt mavlink 1 key', key)


def wrap(label, body, version=FILE_FORMAT):
    body = re.sub(rb'[\xfc-\xfe]|\x00\Z', lambda m: bytes([0xfc, m[0][0] ^ 0x80]), body)
    return traffic.v2(248, bytes([label[0], 0xc0 + version, 0, 0, 0]) + body, 8, label[1:])


def unwrap(frame):
    body = re.sub(rb'\xfc(.)', lambda m: bytes([m[1][0] ^ 0x80]), frame[15:-2], flags=re.S)
    return frame[10:11] + frame[4:7], body


class Channel:
    """Seals short MAVLink 2 frames, and so can also predict what the product sends."""

    def __init__(self, secret, cipher, version=FILE_FORMAT):
        self.version = version
        material = hkdf(secret, bytes([cipher]), 48)
        self.cipher, self.key, self.mac_key = cipher, material[:32], material[32:]

    def seal(self, number, frame, extra):
        plain = bytes([extra, frame[7]]) + frame[10:-2]
        return self.record(number, bytes([V2]) + frame[4:7], plain)

    def record(self, number, label, plain):
        if self.cipher == POLY1305:
            nonce = bytes(4) + number.to_bytes(8, 'little')
            sealed = aead.ChaCha20Poly1305(self.key).encrypt(nonce, plain, label)
            sealed, covered = sealed[:-16], sealed[-16:]
        else:
            counter = modes.CTR((number << 8).to_bytes(8, 'big') * 2)
            sealed = Cipher(algorithms.AES(self.key[:16]), counter).encryptor().update(plain)
            covered = number.to_bytes(8, 'big') + label + sealed
        mac = cmac.CMAC(algorithms.AES(self.mac_key))
        mac.update(covered)
        body = number.to_bytes(8, 'little')[:2] + sealed + mac.finalize()[:8]
        return wrap(label, body, self.version)


def entries(frames, extra):
    """For one record, of short MAVLink 2 frames."""
    packed, last = b'', None
    for frame in frames:
        follows = last and frame[4:7] == bytes([(last[4] + 1) % 256]) + last[5:7]
        size = bytes([2 + frame[1]])
        packed += size if follows else bytes([0xa0 | V2]) + size + frame[4:7]
        packed += bytes([extra, frame[7]]) + frame[10:-2]
        last = frame
    return packed


def file_channel(key, header):
    label, body = unwrap(header)
    assert hkdf(psk_of(key), label + body[:21], 8) == body[21:]
    return Channel(hkdf(psk_of(key), body[1:17]), body[0])


def header(key, number):
    label, fields = bytes([HEADER, END_UNSAID, 241, 242]), bytes([AES]) + b'sixteen of salt.'
    fields += number.to_bytes(4, 'little')
    return wrap(label, fields + hkdf(psk_of(key), label + fields, 8))


def first_release_file(key, heartbeats):
    channel, sealed = file_channel(key, header(key, 0)), []
    for number, frame in enumerate(heartbeats):
        sealed += [header(key, number)] * (number % 256 == 0) + [channel.seal(number, frame, 50)]
    return sealed + [header(key, len(heartbeats))]


def handshake(key, initiator):
    protocol = NoiseProtocolFactory().get_noise_protocol('Noise_NNpsk0_25519_ChaChaPoly_SHA256')
    state = protocol.create_handshakestate()
    state.initialize(protocol.pattern, initiator, b'lwcrypt mavlink 2', psks=[psk_of(key)])
    return state


def write_message(state, kind):
    """The frame, and after the last message, the initiator's channel and the responder's."""
    message = bytearray()
    ciphers = state.write_message(bytes([POLY1305]) + b'instance', message)
    return wrap(bytes([kind, 0, 241, 242]), bytes(message), LIVE_FORMAT), *channels(ciphers or [])


def channels(ciphers):
    return [Channel(cipher._key, POLY1305, LIVE_FORMAT) for cipher in ciphers]


class Initiator:
    def __init__(self, key):
        self.state = handshake(key, True)
        self.hello, = write_message(self.state, HELLO)

    def finish(self, reply):
        return channels(self.state.read_message(unwrap(reply)[1], bytearray()))


def respond(key, hello):
    state = handshake(key, False)
    state.read_message(unwrap(hello)[1], bytearray())
    return write_message(state, REPLY)
