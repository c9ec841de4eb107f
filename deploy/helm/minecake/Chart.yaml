apiVersion: v2
name: minecake
description: The backend of MineCake, a Minecraft mining game
type: application
version: 0.2.0
appVersion: 0.2.0
kubeVersion: ">=1.27.0-0"
