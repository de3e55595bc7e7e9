"""Runs one of pygame-ce's test files, which job.json names, and prints what became of each test."""

import json
import unittest
from pathlib import Path
from types import SimpleNamespace

import pygame

path = json.loads(Path("job.json").read_text())
pygame.init()
pygame.display.set_mode((10, 10))


def run(file):
    source = file.read_text(encoding="utf-8").replace("from pygame.tests import test_utils", "")
    names = {"__name__": "theirs", "__file__": str(file)}
    exec(compile(source, file, "exec"), names)
    return names


found = run(Path(path))
found["test_utils"] = SimpleNamespace(**run(Path(path).parent / "test_utils" / "__init__.py"))
for name, case in list(found.items()):
    if isinstance(case, type) and issubclass(case, unittest.TestCase):
        for test in unittest.defaultTestLoader.loadTestsFromTestCase(case):
            result = unittest.TestResult()
            test.run(result)
            faults = [text for _, text in result.errors + result.failures]
            if not result.skipped:
                print(json.dumps([f"{name}.{test._testMethodName}", "".join(faults[:1])]))
                pygame.time.wait(1)
