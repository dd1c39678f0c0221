package karst.text;

/** Bad usage or input. The message is the one line that the user gets, so it names the cause and the place. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Makes a refusal whose message is a phrase, without a capital or a full stop. */
    public Refusal(String message) {
        super(message);
    }
}
