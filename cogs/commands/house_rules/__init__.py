"""`/houserules`: the admins' panel, presets, trials, files and history."""
