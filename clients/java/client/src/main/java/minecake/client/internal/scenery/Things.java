package minecake.client.internal.scenery;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import minecake.client.NoAnswerException;
import minecake.client.internal.ServerThread;
import minecake.v1.Place;
import org.jspecify.annotations.Nullable;

/** Stacks or crates, which come from a list after each connection and then from the stream. */
public final class Things<T> {
  /** What one kind of thing has, and how it is listed and drawn. */
  record Kind<T>(
      Function<T, Facts> facts,
      Supplier<CompletableFuture<List<T>>> list,
      Consumer<T> show,
      Consumer<T> remove) {}

  record Facts(long id, Place at, long endMs) {}

  private final ServerThread thread;
  private final Kind<T> kind;
  private final Map<Long, T> known = new HashMap<>();
  private final Set<Long> shown = new HashSet<>();
  private boolean needsList;

  /** While a list is being read, these are the ids about which the stream knows better. */
  private @Nullable Set<Long> newerThanList;

  Things(ServerThread thread, Kind<T> kind) {
    this.thread = thread;
    this.kind = kind;
  }

  public void add(T thing) {
    long id = kind.facts().apply(thing).id();
    known.putIfAbsent(id, thing);
    if (newerThanList != null) {
      newerThanList.add(id);
    }
  }

  public void remove(long id) {
    T thing = known.remove(id);
    if (shown.remove(id) && thing != null) {
      kind.remove().accept(thing);
    }
    if (newerThanList != null) {
      newerThanList.add(id);
    }
  }

  void removeAll() {
    List.copyOf(known.keySet()).forEach(this::remove);
  }

  void readAgain() {
    needsList = true;
  }

  /** Shows what has come into view, and removes what has left it or has ended. */
  void update(long nowMs, Predicate<Place> isInView) {
    if (needsList && newerThanList == null) {
      readList();
    }
    for (T thing : List.copyOf(known.values())) {
      Facts facts = kind.facts().apply(thing);
      if (facts.endMs() <= nowMs) {
        remove(facts.id());
      } else if (isInView.test(facts.at())) {
        if (shown.add(facts.id())) {
          kind.show().accept(thing);
        }
      } else if (shown.remove(facts.id())) {
        kind.remove().accept(thing);
      }
    }
  }

  private void readList() {
    Set<Long> newer = new HashSet<>();
    newerThanList = newer;
    needsList = false;
    thread.when(
        kind.list().get(),
        listed -> {
          newerThanList = null;
          replace(listed, newer);
        },
        error -> {
          newerThanList = null;
          needsList |= error instanceof NoAnswerException;
        });
  }

  private void replace(List<T> listed, Set<Long> newer) {
    Set<Long> gone = new HashSet<>(known.keySet());
    gone.removeAll(newer);
    for (T thing : listed) {
      long id = kind.facts().apply(thing).id();
      gone.remove(id);
      if (!newer.contains(id)) {
        add(thing);
      }
    }
    gone.forEach(this::remove);
  }
}
