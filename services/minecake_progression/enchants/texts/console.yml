player:
  set-enchant: ["Régler un enchantement", "Set an enchant"]

field:
  enchant: ["Enchantement", "Enchant"]

action:
  SetEnchant: ["Enchantement réglé", "Set an enchant"]

system:
  enchants: ["Enchantements", "Enchants"]
