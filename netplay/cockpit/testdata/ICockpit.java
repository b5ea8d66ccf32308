package fr.unice.polytech.si3.qgl.regatta.cockpit;

import java.util.List;

/** Only to compile against: like a team's, the test's jar leaves it out. */
public interface ICockpit {
    void initGame(String game);

    String nextRound(String round);

    List<String> getLogs();
}
