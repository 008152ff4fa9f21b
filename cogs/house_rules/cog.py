"""`/houserules`."""

from cogs.lab import LabCog


class HouseRulesCog(LabCog):
    pass
