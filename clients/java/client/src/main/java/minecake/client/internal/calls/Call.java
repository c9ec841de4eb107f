package minecake.client.internal.calls;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.MethodDescriptor;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Message;
import java.util.UUID;

/**
 * A request that is ready to be sent, any number of times.
 *
 * @param path such as {@code minecake.v1.SellService/Sell}
 * @param hasId whether it changes something, and so has a request id
 */
record Call<T extends Message>(String path, Message request, boolean hasId, T emptyResponse) {

  /** Finds the request's method, and fills in its request id and any session. */
  static <T extends Message> Call<T> of(Message request, long session, Class<T> response) {
    Descriptor type = request.getDescriptorForType();
    MethodDescriptor method = methodOf(type);
    T empty = emptyOf(response);
    if (!empty.getDescriptorForType().equals(method.getOutputType())) {
      throw new IllegalArgumentException(
          "the answer to %s is a %s, and not a %s"
              .formatted(type.getName(), method.getOutputType().getName(), response.getName()));
    }
    Message.Builder filled = request.toBuilder();
    FieldDescriptor id = type.findFieldByName("request_id");
    if (id != null && !request.hasField(id)) {
      filled.setField(id, UUID.randomUUID().toString());
    }
    FieldDescriptor sessionField = type.findFieldByName("session");
    if (sessionField != null && session != 0) {
      filled.setField(sessionField, session);
    }
    String path = method.getService().getFullName() + "/" + method.getName();
    return new Call<>(path, filled.build(), id != null, empty);
  }

  Message parse(byte[] body) throws InvalidProtocolBufferException {
    return emptyResponse.getParserForType().parseFrom(body);
  }

  private static MethodDescriptor methodOf(Descriptor request) {
    return request.getFile().getServices().stream()
        .flatMap(service -> service.getMethods().stream())
        .filter(method -> method.getInputType().equals(request))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("no call takes a " + request.getName()));
  }

  private static <T> T emptyOf(Class<T> message) {
    try {
      return message.cast(message.getMethod("getDefaultInstance").invoke(null));
    } catch (ReflectiveOperationException error) {
      throw new IllegalArgumentException(message + " is not a generated message", error);
    }
  }
}
