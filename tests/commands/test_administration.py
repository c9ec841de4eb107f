import json

from minecake_tools.play.player import offline_uuid


def test_an_owner_runs_the_game_from_the_command_line(shell, tmp_path):
    shell.up()

    def admin(*words, **options):
        return shell.run("admin", *words, **options).stdout

    sheet = tmp_path / "joueurs.csv"
    sheet.write_text(f"uuid,name,cookies\n{offline_uuid('Zoé')},Zoé,1.500\n")
    assert "row 2, cookies: '1.500' could mean" in admin("import", sheet, status=1)
    assert "Imported 1 players" in admin("import", sheet, "--decimal-mark", ",")
    assert "Zoé has 1 000." in admin("take", "zoé", "cookies", "500", "--note", "fine")
    taking = shell.json("admin", "history", "Zoé")["transactions"][0]
    admin("undo", "Zoé", taking["id"])
    admin("set-rank", "Zoé", "muffin")
    admin("freeze", "Zoé")
    assert admin("search", "zo").splitlines()[1].split()[2:5] == ["3", "1", "500"]
    assert json.loads(admin("export", "Zoé"))["players"][0]["rank"] == 3
    assert "Zoé,muffin,1500" in admin("csv", "players")
    assert "import" in admin("economy")

    admin("event", "start", "miel", "--minutes", "5")
    assert "Event 1: × 2 in miel" in admin("overview")
    admin("slice", "miel", tmp_path / "miel.png")
    assert (tmp_path / "miel.png").read_bytes().startswith(b"\x89PNG")

    assert "as admin" in admin("operator", "add", "Ana", stdin="a long password\n")
    key = admin("key", "create", "reader", "read").strip()
    assert "Take Zoé" in admin("log", "--key", key)
    assert "'players' scope" in shell.run("admin", "thaw", "Zoé", "--key", key, status=1).stderr
    admin("give", "Zoé", "cookies", "100k")
    admin("thaw", "Zoé")
    shell.run("play", "Zoé", "/gang create CRM Crèmes")
    [gang] = shell.json("admin", "social", "cremes")["gangs"]
    assert "is disbanded" in admin("erase", "Zoé", "--dry-run")
    shell.run("play", "Ben", "/gang")
    assert "Ben now leads [CRM]." in admin("gang", "hand-over", f"id:{gang['id']}", "ben")
    assert "loses this member" in admin("erase", "Zoé", "--yes")

    assert "would regenerate: miel" in admin("world", "set", "miel", "rates.rare=2 %", "--dry-run")
    admin("world", "create", "fraise", "name=Fraise", "template=miel")
    admin("world", "order", "fraise")
    shell.run("config", "export", tmp_path / "exported")
    assert "active: fraise, miel" in shell.run("config", "check", tmp_path / "exported").stdout

    shell.down()
    shell.up()
    assert admin("world", "list").splitlines()[1].split()[:2] == ["1", "fraise"]
    shell.run("config", "reload", "--overwrite")
    assert "fraise" not in admin("world", "list")


def test_a_moderator_follows_the_money_and_takes_it_back(shell):
    shell.up()

    def admin(*words, **options):
        done = shell.run("admin", *words, **options)
        return done.stdout + done.stderr

    shell.run("play", "Ben", "/solde")
    shell.run("play", "Zoé", "miner 20")
    admin("give", "Zoé", "cookies", "100 500")
    shell.run("play", "Zoé", "/payer Ben 100500")
    shell.run("play", "Ben", "/gang créer CRM Crèmes", "/gang déposer 300")
    assert "gang:CRM" in admin("trace", "Zoé", "--since", "2h")
    assert "in the future" in admin("rollback", "Zoé", "--since", "2999-01-01", status=1)
    assert "Zoé is banned until" in admin("ban", "Zoé", "--for", "7d", "--note", "macro")
    assert "Motif : macro" in shell.run("play", "Zoé", "/solde", status=1).stderr
    assert "Nothing was changed." in admin("rollback", "Zoé", "--since", "2h", "--dry-run")
    done = shell.json("admin", "rollback", "Zoé", "--since", "2h", "--leave", "gang:crm")
    assert "owes 100 300 cookies" in admin("show", "Ben")
    assert "Tu dois" in shell.run("play", "Ben", "/solde").stdout
    assert "frozen" in admin("gang", "freeze", "CRM")
    assert "frozen: 300 cookies" in admin("gang", "bank", "CRM")
    staff = "play", "Mod", "--permission", "minecake.moderate"
    assert "est annulé" in shell.run(*staff, f"/reprendre annuler {done['id']}").stdout
    assert "Zoé" in admin("rollbacks")
    assert "may come back" in admin("unban", "Zoé")
    assert admin("leads").split() == ["id", "player", "kind", "since", "evidence"]
    shell.run("audit")
    shell.down()
