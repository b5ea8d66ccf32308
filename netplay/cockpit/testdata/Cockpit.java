package fr.unice.polytech.si3.qgl.rowers;

import fr.unice.polytech.si3.qgl.regatta.cockpit.ICockpit;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.List;

/** Prints in every way that it can, walks one sailor aft, and throws in round 3 if its ship is the Jonah. */
public class Cockpit implements ICockpit {
    private final PrintStream raw = new PrintStream(new FileOutputStream(FileDescriptor.out), true);
    private String game = "";
    private int round;

    @Override
    public void initGame(String game) {
        this.game = game;
        System.out.println("[] Ahoy, équipage");
        new Thread(() -> {
            while (true) {
                java.util.concurrent.locks.LockSupport.park();
            }
        }).start();
    }

    @Override
    public String nextRound(String message) {
        if (++round == 3 && game.contains("Jonah")) {
            throw new IllegalStateException("man overboard");
        }
        raw.println("[]");
        raw.print("half a line");
        return "[\r\n  {\"sailorId\": 0, \"type\": \"MOVING\", \"xdistance\": 1, \"ydistance\": 0}\n]";
    }

    @Override
    public List<String> getLogs() {
        return List.of(round + " rounds, official message: " + (game.startsWith("{\"goal\":") && game.endsWith("2}")));
    }
}
