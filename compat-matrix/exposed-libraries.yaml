# Libraries of torch's wheels that are found by name, so that LD_LIBRARY_PATH can replace them.
# With `only_if_older`, a newer copy does no harm.
- {soname: libnvJitLink.so.12, torch: ">=2.1,<2.6", cuda_major: 12, at_import: true, only_if_older: true, symptom: "ImportError: libcusparse.so.12: undefined symbol: __nvJitLink…", checked: source, source: "https://github.com/pytorch/pytorch/issues/111469 https://github.com/pytorch/pytorch/issues/140797"}
- {soname: libcublasLt.so.11, torch: "==1.13.*", cuda_major: 11, pypi_only: true, symptom: "libcublas.so.11: undefined symbol: cublasLt…", checked: source, source: "https://github.com/pytorch/pytorch/issues/91067"}
- {soname: libcublasLt.so.12, torch: "==2.10.0", cuda_major: 12, symptom: "CUBLAS_STATUS_INVALID_VALUE when calling cuBLAS", checked: source, source: "https://github.com/pytorch/pytorch/issues/174949"}
- {soname: libcudnn.so.8, torch: ">=2.1,<2.4", symptom: "Could not load library libcudnn_cnn_train.so.8", checked: source, source: "https://github.com/pytorch/pytorch/issues/119989"}
