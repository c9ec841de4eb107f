"""The log stores its details as ids, which its page puts into the reader's words."""

from minecake_admin.console.formatter import Formatter


def worded(fmt: Formatter, action: str, key: str, value: str) -> str:
    match key:
        case "asset" | "item":
            text = fmt.asset(value)
        case "amount" | "count" | "multiplier" | "players":
            text = fmt.number(value)
        case "world" | "regenerated":
            text = fmt.worlds(value.split(", ")) or fmt.say("overview.everywhere")
        case "from" | "to" if action == "SetRank":
            text = fmt.rank_with(value)
        case "enchant":
            text = fmt.source(f"enchant:{value}")
        case "gain":
            text = fmt.gain(value)
        case "amounts":
            pairs = (part.split(" ") for part in value.split(", ") if part)
            text = ", ".join(f"{fmt.signed(amount)} {fmt.asset(asset)}" for amount, asset in pairs)
        case "entry":
            text = fmt.or_itself("entry-kind", value)
        case "lead":
            text = fmt.or_itself("lead.kind", value)
        case "role" | "cause":
            text = fmt.or_itself(key, value)
        case "scopes":
            text = ", ".join(map(fmt.scope_name, value.split(", ")))
        case "frozen" | "forced" | "password":
            text = fmt.or_itself("answer", value)
        case _:
            text = value
    return text
