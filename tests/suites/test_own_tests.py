import pytest

from suites import own_tests
from suites.compatibility import facts_of

FACTS = facts_of("pygame")["own_tests"]


@pytest.mark.slow
@pytest.mark.parametrize("module", FACTS["modules"])
def test_most_of_pygame_ces_own_tests_pass_and_the_rest_have_reasons(module):
    faults = own_tests.faults(module)
    failed = {name: fault for name, fault in faults.items() if fault}
    assert len(faults) > 90 and len(failed) <= 0.05 * len(faults), failed
    assert all(own_tests.reason_for(name, FACTS) for name in failed)
