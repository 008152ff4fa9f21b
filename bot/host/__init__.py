"""Tables: lobbies, seats, moves, deadlines and what to announce. Knows no Discord."""
