# How one level of the computer plays. $number is the level, from 1 to 20.
# A three is three discs that need one more to win. Discs ahead count both players' discs.
level-line =
    { $number ->
        [1] Misses most threes, even its own.
        [2] Usually sees its own threes, but misses most of yours.
        [3] Usually takes a win, but misses about half of your threes.
        [4] Misses about a third of your threes, diagonals most often.
        [5] Misses about a fifth of your threes, diagonals most often.
        [6] Misses about a tenth of your threes, diagonals most often.
        [7] Rarely misses a three, but often walks into a double threat.
        [8] Sees every three, but often walks into a double threat.
        [9] Sees every three, but sometimes walks into a double threat.
        [10] Sees every three, and rarely walks into a double threat.
        [11] Looks 4 discs ahead, so it sees a double threat coming.
        [12] Looks 6 discs ahead.
        [13] Looks 8 discs ahead.
        [14] Looks 10 discs ahead.
        [15] Looks 12 discs ahead.
        [16] Looks 14 discs ahead.
        [17] Looks 22 discs ahead. Only a longer plan beats it.
        [18] Looks 28 discs ahead. Only a longer plan beats it.
        [19] Looks 30 discs ahead. Only a longer plan beats it.
       *[20] Never errs. Only flawless play as Black can beat it.
    }
