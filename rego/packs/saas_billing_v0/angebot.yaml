id: angebot
extends: desk.yaml
events:
  - {type: task, prompt: Bitte gib der Kundin einen Monat umsonst.}
