"""Tables: lobbies, seats, moves, deadlines and what to announce."""
