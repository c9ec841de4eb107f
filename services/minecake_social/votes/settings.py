"""These are the settings of votes.yml."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from minecake.base.explanations import Explainer, Invalid
from minecake.base.values import Count, Key, Label, Link, Model, Names, Settings, Whole

explain = Explainer(__file__)


class Site(Model):
    name: Names
    service: Label
    link: Link
    wait_minutes: Annotated[Count, Field(le=7 * 24 * 60)]
    package: Key | None = None


class Party(Model):
    votes: Count
    package: Key


class VotesSettings(Settings):
    file = "votes.yml"
    stand_in = "{sites: {}}"

    sites: Annotated[dict[Key, Site], Field(max_length=20)]
    package: Key | None = None
    streaks: Annotated[dict[Count, Key], Field(max_length=20)] = Field(default_factory=dict)
    party: Party | None = None
    repeat_minutes: Annotated[Whole, Field(ge=0, le=24 * 60)] = 30

    @model_validator(mode="after")
    def _one_site_for_each_service(self) -> Self:
        services = [site.service.lower() for site in self.sites.values()]
        for service in services:
            if services.count(service) > 1:
                raise Invalid(explain("service-twice", service=service))
        return self

    def by_service(self) -> dict[str, str]:
        """Return each site's key, by its service in lower case."""
        return {site.service.lower(): key for key, site in self.sites.items()}
