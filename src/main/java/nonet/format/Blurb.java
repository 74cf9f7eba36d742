package nonet.format;

/** What a setter's program shows beside a puzzle. Any part may be empty. */
public record Blurb(String title, String author, String rules) {
    public static final Blurb NONE = new Blurb("", "", "");
}
