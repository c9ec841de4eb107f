"""The tutorial of docs/features.md needs one folder, one registration, and no other edit."""

import shutil

SERVICE = "services/minecake_progression"


def test_a_feature_is_one_folder_and_one_registration(checkout):
    shutil.copytree(checkout.root / "examples/medals", checkout.root / SERVICE / "medals")
    checkout.replace(f"{SERVICE}/service.py", "    leads,\n", "    leads,\n    medals,\n")
    checkout.replace(f"{SERVICE}/service.py", "help.FEATURE,", "help.FEATURE,\n medals.FEATURE,")

    assert "6 passed" in checkout.run("pytest", "-q", "tests/layout/medals_scenario.py")
    checkout.run("ruff", "check", "examples", SERVICE)
    checkout.lint_imports()
    checkout.lint_features()
