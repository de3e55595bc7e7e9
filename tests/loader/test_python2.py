"""Each expected line is what Python 2.7 prints. Where one is installed, it is asked too."""

import subprocess
import textwrap

import pytest

import quarters
from rig.oracles import python2

CASES = {
    "print": (
        r"""
        import sys
        print "a", 1,
        print "b\n",
        print
        print("c", 2)
        print >>sys.stdout, "d"
        print "e",
        """,
        ["a 1 b", "", "('c', 2)", "d", "e"],
    ),
    "division": (
        """
        class Box: pass
        box, xs = Box(), [9, 9.0]
        box.n = -7
        box.n /= 2
        at = iter([0, 1])
        xs[at.next()] /= 2
        xs[at.next()] /= 2
        print 7 / 2, 7 / 2.0, box.n, xs
        """,
        ["3 3.5 -4 [4, 4.5]"],
    ),
    "future": (
        "from __future__ import division, print_function\nprint(7 / 2, 1, sep='-')",
        ["3.5-1"],
    ),
    "floats": (
        """
        x = 0.1 + 0.2
        print x, str(x), "%s %.2f" % (x, x), "{} {:.1f}".format(x, x), [x], `x`
        print 1e11, 1e12, 123456789012.0, 1e-5, 2.0, type(str(x)) == str
        """,
        [
            "0.3 0.3 0.3 0.30 0.3 0.3 [0.30000000000000004] 0.30000000000000004",
            "1e+11 1e+12 1.23456789012e+11 1e-05 2.0 True",
        ],
    ),
    "rounding": (
        "import math\n"
        "print round(2.5), round(-0.5), round(2.675, 2), round(15, -1), math.floor(2.5)",
        ["3.0 -1.0 2.67 20.0 2.0"],
    ),
    "lists": (
        """
        d = {1: "a"}
        print range(2) + range(2), map(abs, [-1]), zip("a", "b"), filter(str.isupper, "aB")
        print d.keys()[0], d.has_key(1), list(d.iteritems()), reduce(max, xrange(3)), set([1])
        """,
        ["[0, 1, 0, 1] [1] [('a', 'b')] B", "1 True [(1, 'a')] 2 set([1])"],
    ),
    "ordering": (
        """
        xs = [3, 1, 2]
        xs.sort(lambda a, b: cmp(b, a))
        print None < 0 < "a", 5 > None, max(None, 1), sorted(["a", 2, None]), xs, [None] < [1]
        """,
        ["True True 1 [None, 2, 'a'] [3, 2, 1] True"],
    ),
    "syntax": (
        r"""
        def f(a, (b, (c, d))=(2, (3, 4))):
            total = a + b + c + d
            global total
        f(1)
        exec "n = %d" % (010 + 5L)
        try:
            raise ValueError, "bad"
        except ValueError, error:
            print total, n, error, 1 <> 2, (lambda (x, y): x * y)((2, 3)), "C:\Users", ur"a\b"
        """,
        [r"10 13 bad True 6 C:\Users a\b"],
    ),
    "classes": (
        """
        class Card:
            def __init__(self, n): self.n = n
            def __cmp__(self, other): return cmp(self.n, other.n)
            def __nonzero__(self): return self.n > 0
            def __div__(self, by): return Card(self.n / by)
            def keys(self): return "own"
        print Card(1) < Card(2), Card(1) == Card(1), bool(Card(0)), (Card(7) / 2).n, Card(1).keys()
        """,
        ["True True False 3 own"],
    ),
    "modules": (
        "import string, sys\nreload(sys)\nsys.setdefaultencoding('utf8')\n"
        "print string.lowercase[:3]",
        ["abc"],
    ),
    "tabs": ("if 1:\n        x = 1\n\tprint x", ["1"]),
}


@pytest.mark.parametrize("name", CASES)
def test_a_program_means_what_it_meant(prints, name):
    source, expected = CASES[name]
    assert prints(source, python=2) == expected


@pytest.mark.parametrize("name", CASES)
def test_the_expectations_are_those_of_the_real_python(name):
    source, expected = CASES[name]
    output = subprocess.check_output(
        [python2(), "-Wignore", "-c", textwrap.dedent(source)], text=True
    )
    assert output.splitlines() == expected


def test_an_error_shows_the_line_as_it_was_written(play):
    game = play('def f((a,\n       b)):\n    print a, \\\n      b\n    print "%d" % b\nf((1, "x"))')
    with pytest.raises(quarters.ProgramError) as info:
        game.step()
    lines = str(info.value).splitlines()
    assert lines[0].startswith("main.py, line 5: TypeError")
    assert lines[1:3] == ['    print "%d" % b', "          ^^^^^^^^"]
    assert lines[3:] == ["Called from main.py, line 6:", '    f((1, "x"))']


def test_codeskulptor_takes_a_whole_float_as_an_index(prints):
    assert prints("import simplegui, math\nprint 'abc'[math.floor(1.5)]") == ["b"]
