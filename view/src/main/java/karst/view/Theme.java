package karst.view;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.FlatSystemProperties;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import javax.swing.UIManager;

/** The look of every Karst window: night, stone and torchlight. */
public final class Theme {
    public static final Color NIGHT = new Color(0x0B0A10);
    public static final Color PANEL = new Color(0x17151E);
    public static final Color EDGE = new Color(0x332E40);
    public static final Color TEXT = new Color(0xF1E8D8);
    public static final Color FAINT_TEXT = new Color(0xA39BB0);
    public static final Color TORCH = new Color(0xFFB84D);
    public static final Color DANGER = new Color(0xFF7565);

    private Theme() {}

    /** Sets Swing's look and feel to the dark theme. Call it before making any component. */
    public static void install() {
        install(
                new FlatDarkLaf(),
                Map.of(
                        "@background", "#17151E",
                        "@foreground", "#F1E8D8",
                        "@accentColor", "#FFB84D",
                        "MenuBar.background", "#17151E",
                        "Button.background", "#272332",
                        "Button.borderColor", "#3D374D"));
    }

    /** Sets Swing's look and feel to the light theme: paper rather than night. */
    public static void installLight() {
        install(
                new FlatLightLaf(),
                Map.of("@background", "#F6F3EC", "@foreground", "#2B2738", "@accentColor", "#D96A0B"));
    }

    /** Installs the light theme, unless one of ours is in use already. */
    public static void installLightUnlessInstalled() {
        if (!(UIManager.getLookAndFeel() instanceof FlatLaf)) {
            installLight();
        }
    }

    /** Tells whether the dark theme is in use. */
    public static boolean isDark() {
        return FlatLaf.isLafDark();
    }

    private static void install(FlatLaf look, Map<String, String> colours) {
        // FlatLaf's native code only restyles title bars, and cannot be found once the jar has relocated its classes.
        System.setProperty(FlatSystemProperties.USE_NATIVE_LIBRARY, "false");
        Map<String, String> defaults = relocatedClassNames();
        defaults.putAll(colours);
        defaults.putAll(Map.of("Button.margin", "5,14,5,14", "Button.arc", "12"));
        look.setExtraDefaults(defaults);
        FlatLaf.setup(look);
    }

    /** FlatLaf names its classes in a properties file, which relocating them does not rewrite. */
    private static Map<String, String> relocatedClassNames() {
        String original = String.join(".", "com", "formdev", "flatlaf"); // In one piece, it would be relocated too.
        Properties properties = new Properties();
        try (InputStream file = FlatLaf.class.getResourceAsStream("FlatLaf.properties")) {
            if (file != null) {
                properties.load(file);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        Map<String, String> renamed = new HashMap<>();
        for (String key : properties.stringPropertyNames()) {
            String value = properties.getProperty(key);
            if (value.contains(original)) {
                renamed.put(key, value.replace(original, FlatLaf.class.getPackageName()));
            }
        }
        return renamed;
    }

    /** Returns the system's font, so many times its usual size. */
    public static Font font(int style, double times) {
        Font usual = UIManager.getFont("Label.font");
        return usual.deriveFont(style, (float) (usual.getSize2D() * times));
    }

    /** Turns on antialiasing and exact geometry, and returns the same graphics. */
    public static Graphics2D smooth(Graphics2D graphics) {
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return graphics;
    }

    /** Returns a colour with an opacity from 0 to 1. */
    public static Color faded(Color color, double opacity) {
        return new Color(color.getRed(), color.getGreen(), color.getBlue(), (int) Math.round(255 * opacity));
    }

    /** Returns the opaque colour that lies a share of the way from one to another. */
    public static Color mix(Color from, Color to, double share) {
        return new Color(
                (int) Math.round(from.getRed() + share * (to.getRed() - from.getRed())),
                (int) Math.round(from.getGreen() + share * (to.getGreen() - from.getGreen())),
                (int) Math.round(from.getBlue() + share * (to.getBlue() - from.getBlue())));
    }
}
