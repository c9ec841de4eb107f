operator:
  no-server-command: "Command {id} does not exist, or is already confirmed."
