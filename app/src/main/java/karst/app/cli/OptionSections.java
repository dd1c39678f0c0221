package karst.app.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Lists a command's options in its help. A mixin whose name ends in a colon gets a section with that heading. Picocli's
 * own {@code ArgGroup} will not do: when one of its options is given twice, it forgets the others.
 */
final class OptionSections {
    private OptionSections() {}

    static String render(Help help) {
        List<OptionSpec> general = new ArrayList<>(help.commandSpec().options());
        StringBuilder sections = new StringBuilder();
        help.commandSpec().mixins().forEach((name, mixin) -> {
            if (name.endsWith(":")) {
                general.removeAll(mixin.options());
                sections.append(String.format("%n%s%n", name)).append(help.optionListExcludingGroups(mixin.options()));
            }
        });
        return help.optionListExcludingGroups(general) + sections;
    }
}
