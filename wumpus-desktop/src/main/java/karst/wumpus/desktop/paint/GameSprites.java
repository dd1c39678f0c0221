package karst.wumpus.desktop.paint;

import karst.view.Sprite;

/** The game's sprites, which are SVG resources of this package. */
public final class GameSprites {
    static final Sprite HUNTER = load("hunter");
    static final Sprite TORCH = load("torch");
    static final Sprite ARROW = load("arrow");
    static final Sprite REMAINS = load("remains");
    public static final Sprite WUMPUS = load("wumpus");
    static final Sprite DEAD_WUMPUS = load("wumpus-dead");
    static final Sprite LAIR = load("lair");
    static final Sprite PIT = load("pit");
    static final Sprite BAT = load("bat");
    static final Sprite GOLD = load("gold");
    static final Sprite LADDER = load("ladder");
    static final Sprite SMELL = load("smell");
    static final Sprite DRAUGHT = load("draught");
    static final Sprite RUSTLE = load("rustle");
    static final Sprite MARK = load("mark");
    static final Sprite SAFE_MARK = load("safe");

    private GameSprites() {}

    private static Sprite load(String name) {
        return Sprite.load(GameSprites.class, name + ".svg");
    }
}
