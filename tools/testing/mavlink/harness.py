# SPDX-License-Identifier: GPL-2.0-only
"""Runs the cases of the modules that it is given: harness.py PATTERN MODULE..."""

import importlib
import os
import re
import subprocess
import sys
import tempfile
import traceback
import unittest

KEY = bytes(range(32))
CIPHERS = ('chacha20-poly1305 chacha20 aes speck128 speck128-192 speck128-256 rabbit mavshield '
           'hd').split()
cleanups = []


def run(verb, data, *options, key='key'):
    return subprocess.run(['lwcrypt', 'mavlink', verb, '--key', key, *options], input=data,
                          capture_output=True, timeout=120)


def counts(text):
    last = re.findall(r'frames: (.*)', text)[-1]
    return {name: int(n) for name, n in re.findall(r'(\w+)=(\d+)', last)}


def run_case(name, case):
    with tempfile.TemporaryDirectory() as directory:
        os.chdir(directory)
        for path, key in (('key', KEY), ('other', KEY[::-1])):
            with open(path, 'w') as file:
                file.write(key.hex())
        try:
            try:
                case()
            finally:
                while cleanups:
                    cleanups.pop()()
            print('ok', name)
        except unittest.SkipTest as reason:
            print('ok', name, '# SKIP', reason)
        except Exception:
            print(re.sub('(?m)^', '# ', traceback.format_exc()[-3000:]))
            print('not ok', name)


if __name__ == '__main__':
    import harness  # the copy that the cases see
    for module in sys.argv[2:]:
        for name, case in list(vars(importlib.import_module(module)).items()):
            if name.startswith('test_') and re.search(sys.argv[1], name):
                harness.run_case(name[5:], case)
