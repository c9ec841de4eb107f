package minecake.client.internal.players;

import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import minecake.client.internal.Context;
import minecake.client.internal.calls.Calls;
import minecake.v1.GetPlaceholdersRequest;
import minecake.v1.GetPlaceholdersResponse;

/** A copy of the placeholders that are the same for everyone, in each language that is played. */
final class SharedPlaceholders {
  private final Context context;
  private final Map<String, Map<String, String>> byLanguage = new ConcurrentHashMap<>();
  private final Set<String> reading = new HashSet<>();

  SharedPlaceholders(Context context) {
    this.context = context;
  }

  /** Any thread may call this. */
  Optional<String> get(String language, String name) {
    return Optional.ofNullable(byLanguage.getOrDefault(language, Map.of()).get(name));
  }

  void refresh(String language) {
    if (!reading.add(language)) {
      return;
    }
    var request =
        GetPlaceholdersRequest.newBuilder()
            .setLocale(language)
            .addPrefixes("jar")
            .addAllPrefixes(context.setup().sharedPlaceholders());
    context
        .thread()
        .when(
            context.calls().send(request.build(), GetPlaceholdersResponse.class, Calls.ONE_TRY),
            answer -> {
              reading.remove(language);
              byLanguage.put(language, answer.getValuesMap());
            },
            error -> reading.remove(language));
  }
}
