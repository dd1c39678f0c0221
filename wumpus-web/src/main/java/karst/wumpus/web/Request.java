package karst.wumpus.web;

import java.time.LocalDate;

/**
 * Something that the player has done on the page.
 *
 * @param action its kind, as {@link Session} names them
 * @param text what it is about, such as a key, a room or an address. It may be anything
 * @param bytes the content of a file that was chosen, or none
 * @param tab a name that the tab keeps through reloads
 * @param today by UTC
 * @param seed for a new cave, should one be needed
 */
@SuppressWarnings("ArrayRecordComponent") // Requests are never compared.
record Request(String action, String text, byte[] bytes, String tab, LocalDate today, int seed) {}
