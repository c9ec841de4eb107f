not-a-tebex-id:
  - "« {typed} » n'est pas le numéro d'un produit de Tebex, comme 6123456"
  - "'{typed}' is not the id of a Tebex package, such as 6123456"
