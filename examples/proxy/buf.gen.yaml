version: v2
clean: true
inputs:
  - directory: ../../proto
    paths: [../../proto/minecake/v1]
plugins:
  - local: protoc-gen-es
    out: generated
    opt: [target=js+dts, import_extension=js]
