package karst.actors.store;

/** How a class of critter chooses its moves. If that is known, the move can be found without making a list. */
public enum Gait {
    /** To any empty cell beside it, as a Critter does. */
    WALK,

    /** To any empty cell at all, as a JumpingCritter does. */
    JUMP,

    /** In a way of its own, or one that it could tell from a short cut. */
    OWN;

    // They are known by name, as they depend on this.
    private static final String CRITTER = "info.gridworld.actor.Critter";
    private static final String JUMPING_CRITTER = "karst.actors.JumpingCritter";

    private static final ClassValue<Gait> GAITS = new ClassValue<>() {
        @Override
        protected Gait computeValue(Class<?> critter) {
            Class<?> ours = critter;
            while (!ours.getName().equals(JUMPING_CRITTER) && !ours.getName().equals(CRITTER)) {
                ours = ours.getSuperclass();
            }
            if (new Overrides(ours, "getMoveLocations", "selectMoveLocation").areIn(critter)) {
                return OWN;
            }
            if (ours.getName().equals(JUMPING_CRITTER)) {
                return JUMP;
            }
            return new Overrides(ours, "getGrid", "getLocation").areIn(critter) ? OWN : WALK;
        }
    };

    /** Finds out, once for each class of critter. */
    public static Gait of(Class<?> critter) {
        return GAITS.get(critter);
    }
}
