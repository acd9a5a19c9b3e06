"""The relays that a site's owner names."""

import pytest

from sitebuild import relays
from sitebuild.project import BuildError
from sitebuild.site.assemble import published_at


def test_a_repository_variable_names_several_and_the_policy_allows_their_hosts():
    named = relays.checked(["wss://a.example:8081/mqtt, ws://b.example\n", "ws://b.example", ""])
    assert named == ["wss://a.example:8081/mqtt", "ws://b.example"]
    assert relays.policy_sources([*named, relays.OWN]) == " wss://a.example:8081 ws://b.example"


@pytest.mark.parametrize("url", ["a.example", "mqtt://a.example", "wss://*", 'wss://a.example;"'])
def test_what_is_no_address_or_would_widen_the_policy_is_refused(url):
    with pytest.raises(BuildError, match="not a relay's address"):
        relays.checked([url])


def test_none_names_no_relay():
    assert relays.checked(["none"]) == relays.checked([" None\n"]) == []


def test_a_name_and_password_are_taken_and_stay_out_of_the_policy():
    named = relays.checked(["wss://ida:s%40cret!@a.example:8884/mqtt"])
    assert named == ["wss://ida:s%40cret!@a.example:8884/mqtt"]
    assert relays.policy_sources(named) == " wss://a.example:8884"


@pytest.mark.parametrize("url", ["wss://ida:hunter/2@a.example", "wss://ida:hunter,2@a.example"])
def test_a_refusal_does_not_repeat_a_password(url):
    with pytest.raises(BuildError, match="percent-escaped") as refusal:
        relays.checked([url])
    assert "hunter" not in str(refusal.value)


@pytest.mark.parametrize(
    ("environment", "address"),
    [
        ({}, ""),
        ({"GITHUB_REPOSITORY": "Ida/burrow", "BURROW_URL": ""}, "https://ida.github.io/burrow/"),
        ({"GITHUB_REPOSITORY": "Ida/ida.github.io"}, "https://ida.github.io/"),
        ({"GITHUB_REPOSITORY": "a/b", "BURROW_URL": "https://a.example"}, "https://a.example/"),
    ],
)
def test_a_links_preview_picture_has_the_sites_address_where_that_is_known(environment, address):
    assert published_at(environment) == address
