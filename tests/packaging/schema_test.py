"""schema_test.py SCHEMA FREEBODY ROOT: the JSON Schema takes every sound scene, and refuses faulty ones."""

import json
import pathlib
import subprocess
import sys
import unittest

import jsonschema

SCHEMA, FREEBODY, ROOT = sys.argv[1:4]
del sys.argv[1:4]


class Schema(unittest.TestCase):
    def setUp(self):
        schema = json.loads(pathlib.Path(SCHEMA).read_text(encoding="utf-8"))
        jsonschema.Draft7Validator.check_schema(schema)
        self.validator = jsonschema.Draft7Validator(schema)

    def test_takes_every_scene_of_the_project(self):
        root = pathlib.Path(ROOT)
        paths = [*root.glob("content/**/*.freebody"), *root.glob("tests/cases/mechanics/*.json"),
                 *root.glob("tests/formats/*/*.freebody")]
        self.assertGreater(len(paths), 100)
        for path in paths:
            with self.subTest(path.name):
                printed = subprocess.run([FREEBODY, "print", path], check=True, capture_output=True).stdout
                self.validator.validate(json.loads(printed))

    def test_refuses_what_the_program_refuses(self):
        ball = {"name": "ball", "shape": "sphere", "radius": 1}
        self.assertTrue(self.validator.is_valid({"freebody": 2, "bodies": [ball]}))
        self.assertFalse(self.validator.is_valid({"bodies": [ball]}))
        self.assertFalse(self.validator.is_valid({"freebody": 3, "bodies": [ball]}))
        self.assertTrue(self.validator.is_valid({"freebody": 2, "bodies": [ball | {"active": False, "mass": 0}]}))
        for fault in [{"mas": 1}, {"mass": 0}, {"restitution": 1.5}, {"shape": "cube"}, {"size": [1, 1, 1]},
                      {"position": [1]}, {"active": 3}]:
            with self.subTest(fault):
                self.assertFalse(self.validator.is_valid({"freebody": 2, "bodies": [ball | fault]}))


if __name__ == "__main__":
    unittest.main()
