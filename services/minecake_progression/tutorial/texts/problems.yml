step-lacks-key:
  - "une étape {do} doit avoir «\_{key}\_»"
  - "a step that does {do} needs '{key}'"
step-has-no-key:
  - "une étape {do} n'a pas de «\_{key}\_»"
  - "a step that does {do} takes no '{key}'"
step-impossible:
  - "un nouveau joueur ne peut pas faire cette étape, qui sera donc sautée"
  - "a newcomer cannot do this step, so it will be passed over"
