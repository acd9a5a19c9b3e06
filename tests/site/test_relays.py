"""The relays that a site's owner names."""

import pytest

from sitebuild import relays
from sitebuild.project import BuildError


def test_a_repository_variable_names_several_and_the_policy_allows_their_hosts():
    named = relays.checked(["wss://a.example:8081/mqtt, ws://b.example\n", "ws://b.example", ""])
    assert named == ["wss://a.example:8081/mqtt", "ws://b.example"]
    assert relays.policy_sources([*named, relays.OWN]) == " wss://a.example:8081 ws://b.example"


@pytest.mark.parametrize("url", ["a.example", "mqtt://a.example", "wss://*", 'wss://a.example;"'])
def test_what_is_no_address_or_would_widen_the_policy_is_refused(url):
    with pytest.raises(BuildError, match="not a relay's address"):
        relays.checked([url])
