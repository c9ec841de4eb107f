"""The world service keeps terrain, its epochs and regrowth, private mines, and players' places."""
