

# After a "Save the game" puzzle. $themes lists what the opponent was about to get: "a double threat".
puzzle-themes-stopped = The saving move stops your opponent’s idea: { $themes }.

analysis-board = Analysis board
