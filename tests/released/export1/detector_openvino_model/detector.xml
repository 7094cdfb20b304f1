<?xml version="1.0"?>
<net name="onnx_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="images" type="Parameter" version="opset1">
			<data shape="?,?,?,3" element_type="u8" />
			<rt_info>
				<attribute name="old_api_map_element_type" version="0" value="f32" />
			</rt_info>
			<output>
				<port id="0" precision="U8" names="images">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="min_objectness" type="Parameter" version="opset1">
			<data shape="1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="min_objectness">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="max_iou" type="Parameter" version="opset1">
			<data shape="1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="max_iou">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="max_boxes" type="Parameter" version="opset1">
			<data shape="1" element_type="i64" />
			<rt_info>
				<attribute name="old_api_map_element_type" version="0" value="i32" />
			</rt_info>
			<output>
				<port id="0" precision="I64" names="max_boxes">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="Convert_15768" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="0" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="/features/Cast" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/Cast_output_0">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="Constant_16551" type="Const" version="opset1">
			<data element_type="f32" shape="8, 3, 6, 6" offset="32" size="3456" />
			<output>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="/features/model.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="2, 2" pads_end="2, 2" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="Reshape_24" type="Const" version="opset1">
			<data element_type="f32" shape="1, 8, 1, 1" offset="3488" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="/features/model.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.0/conv/Conv_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="/features/model.0/act/Mul" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/features/model.0/act/Mul_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="features.model.model.1.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 3, 3" offset="3520" size="2304" />
			<output>
				<port id="0" precision="FP32" names="features.model.model.1.conv.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="/features/model.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="Reshape_41" type="Const" version="opset1">
			<data element_type="f32" shape="1, 8, 1, 1" offset="5824" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="/features/model.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.1/conv/Conv_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="/features/model.1/act/Mul" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/features/model.1/act/Mul_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="features.model.model.2.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 8, 3, 3" offset="5856" size="4608" />
			<output>
				<port id="0" precision="FP32" names="features.model.model.2.conv.weight">
					<dim>16</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="/features/model.2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="Reshape_58" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1" offset="10464" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="/features/model.2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.2/conv/Conv_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="/features/model.2/act/Mul" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/features/model.2/act/Mul_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="features.model.model.3.cv1.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 16, 1, 1" offset="10528" size="512" />
			<output>
				<port id="0" precision="FP32" names="features.model.model.3.cv1.conv.weight">
					<dim>8</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="/features/model.3/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="Reshape_75" type="Const" version="opset1">
			<data element_type="f32" shape="1, 8, 1, 1" offset="11040" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="/features/model.3/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/cv1/conv/Conv_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="/features/model.3/cv1/act/Mul" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/features/model.3/cv1/act/Mul_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="/features/model.3/m/encoder/Constant_23_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_23_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="ShapeOf_139227" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="Constant_139228" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11080" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="30" name="Constant_139229" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="31" name="Gather_139230" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/features/model.3/m/encoder/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="32" name="Constant_129055" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11080" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="33" name="/features/model.3/m/encoder/Sub_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Sub_1_output_0" />
			</output>
		</layer>
		<layer id="34" name="/features/model.3/m/encoder/Constant_9_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11088" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_9_output_0" />
			</output>
		</layer>
		<layer id="35" name="/features/model.3/m/encoder/Div_1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Cast_2_output_0,/features/model.3/m/encoder/Cast_3_output_0,/features/model.3/m/encoder/Div_1_output_0" />
			</output>
		</layer>
		<layer id="36" name="/features/model.3/m/encoder/Add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Add_3_output_0" />
			</output>
		</layer>
		<layer id="37" name="Constant_128966" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="38" name="/features/model.3/m/encoder/Sub_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Sub_3_output_0" />
			</output>
		</layer>
		<layer id="39" name="/features/model.3/m/encoder/Div_3" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Cast_6_output_0,/features/model.3/m/encoder/Cast_7_output_0,/features/model.3/m/encoder/Div_3_output_0" />
			</output>
		</layer>
		<layer id="40" name="/features/model.3/m/encoder/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Mul_output_0" />
			</output>
		</layer>
		<layer id="41" name="/features/model.3/m/encoder/Sub_4" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Sub_4_output_0" />
			</output>
		</layer>
		<layer id="42" name="onnx::Unsqueeze_164" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_164">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="/features/model.3/m/encoder/Unsqueeze_6" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Unsqueeze_2_output_0,/features/model.3/m/encoder/Unsqueeze_4_output_0,/features/model.3/m/encoder/Unsqueeze_6_output_0,/features/model.3/m/encoder/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="/features/model.3/m/encoder/Constant_24_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_24_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="Constant_139232" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11104" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="46" name="Constant_139233" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="47" name="Gather_139234" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/features/model.3/m/encoder/Gather_output_0" />
			</output>
		</layer>
		<layer id="48" name="Constant_129058" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11080" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="49" name="/features/model.3/m/encoder/Sub" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Sub_output_0" />
			</output>
		</layer>
		<layer id="50" name="/features/model.3/m/encoder/Constant_6_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11088" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_6_output_0" />
			</output>
		</layer>
		<layer id="51" name="/features/model.3/m/encoder/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Cast_1_output_0,/features/model.3/m/encoder/Cast_output_0,/features/model.3/m/encoder/Div_output_0" />
			</output>
		</layer>
		<layer id="52" name="/features/model.3/m/encoder/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Add_2_output_0" />
			</output>
		</layer>
		<layer id="53" name="Constant_128974" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="54" name="/features/model.3/m/encoder/Sub_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Sub_2_output_0" />
			</output>
		</layer>
		<layer id="55" name="/features/model.3/m/encoder/Div_2" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Cast_4_output_0,/features/model.3/m/encoder/Cast_5_output_0,/features/model.3/m/encoder/Div_2_output_0" />
			</output>
		</layer>
		<layer id="56" name="/features/model.3/m/encoder/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Mul_1_output_0" />
			</output>
		</layer>
		<layer id="57" name="/features/model.3/m/encoder/Sub_5" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Sub_5_output_0" />
			</output>
		</layer>
		<layer id="58" name="onnx::Unsqueeze_168" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_168">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="/features/model.3/m/encoder/Unsqueeze_7" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Unsqueeze_1_output_0,/features/model.3/m/encoder/Unsqueeze_3_output_0,/features/model.3/m/encoder/Unsqueeze_5_output_0,/features/model.3/m/encoder/Unsqueeze_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="/features/model.3/m/encoder/ConstantOfShape_2" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="11112" size="32" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/ConstantOfShape_1_output_0,/features/model.3/m/encoder/ConstantOfShape_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="/features/model.3/m/encoder/Concat_9" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/features/model.3/m/encoder/Concat_4_output_0,/features/model.3/m/encoder/Concat_9_output_0">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="/features/model.3/m/encoder/Constant_40_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="11144" size="16" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_40_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="/features/model.3/m/encoder/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Reshape_4_output_0,/features/model.3/m/encoder/Reshape_output_0">
					<dim>4</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="/features/model.3/m/encoder/Constant_42_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_42_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="/features/model.3/m/encoder/Constant_43_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11160" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_43_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="/features/model.3/m/encoder/Constant_44_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_44_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="/features/model.3/m/encoder/Constant_41_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_41_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="/features/model.3/m/encoder/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/features/model.3/m/encoder/Slice_1_output_0,/features/model.3/m/encoder/Slice_2_output_0">
					<dim>4</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="Constant_3343" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="11168" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="/features/model.3/m/encoder/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Transpose_3_output_0,/features/model.3/m/encoder/Transpose_output_0">
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="Constant_41608" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="/features/model.3/m/encoder/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Cast_12_output_0,/features/model.3/m/encoder/Cast_9_output_0,/features/model.3/m/encoder/Reshape_1_output_0,/features/model.3/m/encoder/Reshape_5_output_0">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="Constant_3351" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="74" name="Split_3352" type="Split" version="opset1">
			<data num_splits="2" />
			<input>
				<port id="0" precision="I64">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>4</dim>
				</port>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="Constant_3350" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11184" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="76" name="/features/model.3/m/encoder/Pad_1" type="Pad" version="opset12">
			<data pad_mode="constant" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
				<port id="2" precision="I64">
					<dim>4</dim>
				</port>
				<port id="3" precision="FP32" />
			</input>
			<output>
				<port id="4" precision="FP32" names="/features/model.3/m/encoder/Pad_1_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="Constant_4315" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="11192" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="/features/model.3/m/encoder/Transpose_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/Transpose_4_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="/features/model.3/m/encoder/Constant_46_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_46_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="onnx::Unsqueeze_261" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_261">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="/features/model.3/m/encoder/Unsqueeze_14" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Unsqueeze_12_output_0,/features/model.3/m/encoder/Unsqueeze_14_output_0,/features/model.3/m/encoder/Unsqueeze_19_output_0,/features/model.3/m/encoder/Unsqueeze_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="onnx::Unsqueeze_263" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_263">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="/features/model.3/m/encoder/Unsqueeze_15" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Unsqueeze_15_output_0,/features/model.3/m/encoder/Unsqueeze_18_output_0,/features/model.3/m/encoder/Unsqueeze_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="onnx::Unsqueeze_265" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_265">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="/features/model.3/m/encoder/Unsqueeze_16" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Unsqueeze_10_output_0,/features/model.3/m/encoder/Unsqueeze_13_output_0,/features/model.3/m/encoder/Unsqueeze_16_output_0,/features/model.3/m/encoder/Unsqueeze_20_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="/features/model.3/m/encoder/Constant_47_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11224" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_47_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="/features/model.3/m/encoder/Concat_10" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/features/model.3/m/encoder/Concat_10_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="/features/model.3/m/encoder/Reshape_6" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/Reshape_6_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="Constant_5015" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="11232" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="/features/model.3/m/encoder/Transpose_5" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/Transpose_5_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="/features/model.3/m/encoder/Constant_48_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_48_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="/features/model.3/m/encoder/Mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Mul_2_output_0" />
			</output>
		</layer>
		<layer id="93" name="onnx::Unsqueeze_274" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_274">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="/features/model.3/m/encoder/Unsqueeze_17" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Unsqueeze_11_output_0,/features/model.3/m/encoder/Unsqueeze_17_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="/features/model.3/m/encoder/Constant_49_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11224" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_49_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="/features/model.3/m/encoder/Concat_11" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/features/model.3/m/encoder/Concat_11_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="/features/model.3/m/encoder/Reshape_7" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/Reshape_7_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="features.model.model.3.m.encoder.position" type="Const" version="opset1">
			<data element_type="f32" shape="1, 8, 4, 4" offset="11272" size="512" />
			<output>
				<port id="0" precision="FP32" names="features.model.model.3.m.encoder.position">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="onnx::Concat_1161" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="11784" size="16" />
			<output>
				<port id="0" precision="I64" names="onnx::Concat_1161,onnx::Concat_1202">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="/features/model.3/m/encoder/Concat_8" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/features/model.3/m/encoder/Concat_8_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="/features/model.3/m/encoder/Resize" type="Interpolate" version="opset11">
			<data mode="linear_onnx" shape_calculation_mode="sizes" coordinate_transformation_mode="half_pixel" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/Resize_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="Constant_139370" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="11800" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="/features/model.3/m/encoder/Reshape_8" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/Reshape_8_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="Constant_5791" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="11824" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="/features/model.3/m/encoder/Cast_13" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/Cast_13_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="/features/model.3/m/encoder/Add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/Add_4_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="Constant_129320" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 8" offset="11848" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="Constant_129318" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 24" offset="11880" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="Range_5808" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="MVN_5809" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="Constant_129316" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 8" offset="11976" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="Multiply_5817" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="Constant_129317" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 8" offset="12008" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="/features/model.3/m/encoder/layers.0/attention_norm/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/layers.0/attention_norm/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="Transpose_93106" type="Const" version="opset1">
			<data element_type="f32" shape="24, 8" offset="12040" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="/features/model.3/m/encoder/layers.0/qkv/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/layers.0/qkv/MatMul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="/features/model.3/m/encoder/layers.0/qkv/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/layers.0/qkv/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="Constant_139371" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="12808" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="/features/model.3/m/encoder/layers.0/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/layers.0/Reshape_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="Constant_5832" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="12848" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="/features/model.3/m/encoder/layers.0/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/layers.0/Transpose_output_0">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="Constant_5835" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="123" name="/features/model.3/m/encoder/layers.0/Constant_5_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="12888" size="24" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/layers.0/Constant_5_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="/features/model.3/m/encoder/layers.0/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/features/model.3/m/encoder/layers.0/Split_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="4" precision="FP32" names="/features/model.3/m/encoder/layers.0/Split_output_1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="5" precision="FP32" names="/features/model.3/m/encoder/layers.0/Split_output_2">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="/features/model.3/m/encoder/layers.0/Constant_6_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/layers.0/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="/features/model.3/m/encoder/layers.0/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/layers.0/Cast_output_0,/features/model.3/m/encoder/layers.0/Squeeze_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="/features/model.3/m/encoder/layers.0/Constant_13_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="12912" size="4" />
			<output>
				<port id="0" precision="FP32" names="/features/model.3/m/encoder/layers.0/Constant_13_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="/features/model.3/m/encoder/layers.0/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/features/model.3/m/encoder/layers.0/Shape_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="/features/model.3/m/encoder/layers.0/Constant_11_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/layers.0/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="/features/model.3/m/encoder/layers.0/Constant_12_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12920" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/layers.0/Constant_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="Broadcast_5855" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="Constant_5859" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="/features/model.3/m/encoder/layers.0/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/features/model.3/m/encoder/layers.0/Slice_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="/features/model.3/m/encoder/layers.0/Cast_3" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/features/model.3/m/encoder/layers.0/Cast_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="/features/model.3/m/encoder/layers.0/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/features/model.3/m/encoder/layers.0/Sqrt_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="/features/model.3/m/encoder/layers.0/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/layers.0/Cast_4_output_0,/features/model.3/m/encoder/layers.0/Div_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="/features/model.3/m/encoder/layers.0/Sqrt_1" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/features/model.3/m/encoder/layers.0/Sqrt_1_output_0,/features/model.3/m/encoder/layers.0/Sqrt_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="/features/model.3/m/encoder/layers.0/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/layers.0/Mul_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="/features/model.3/m/encoder/layers.0/Constant_7_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/layers.0/Constant_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="/features/model.3/m/encoder/layers.0/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/layers.0/Cast_1_output_0,/features/model.3/m/encoder/layers.0/Squeeze_1_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="Constant_5866" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="12936" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="/features/model.3/m/encoder/layers.0/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/layers.0/Transpose_1_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="/features/model.3/m/encoder/layers.0/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/layers.0/Mul_1_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="/features/model.3/m/encoder/layers.0/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/layers.0/MatMul_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="Constant_126" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="12912" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="146" name="/features/model.3/m/encoder/Constant_14_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_14_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="/features/model.3/m/encoder/Constant_15_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_15_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="/features/model.3/m/encoder/Constant_16_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_16_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="/features/model.3/m/encoder/Constant_13_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_13_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="/features/model.3/m/encoder/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/features/model.3/m/encoder/Slice_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="/features/model.3/m/encoder/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/features/model.3/m/encoder/Shape_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="/features/model.3/m/encoder/ConstantOfShape" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/ConstantOfShape_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="Constant_185" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11184" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="154" name="/features/model.3/m/encoder/Pad" type="Pad" version="opset12">
			<data pad_mode="constant" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
				<port id="2" precision="I64">
					<dim>4</dim>
				</port>
				<port id="3" precision="FP32" />
			</input>
			<output>
				<port id="4" precision="FP32" names="/features/model.3/m/encoder/Pad_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="ShapeOf_93116" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="Constant_1150" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="11192" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="Constant_93117" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="Gather_93118" type="Gather" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="/features/model.3/m/encoder/Transpose_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/Transpose_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="/features/model.3/m/encoder/Constant_33_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_33_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="/features/model.3/m/encoder/Constant_34_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_34_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="/features/model.3/m/encoder/Concat_5" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/features/model.3/m/encoder/Concat_5_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="/features/model.3/m/encoder/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/Reshape_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="Constant_1850" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="11232" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="/features/model.3/m/encoder/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/Transpose_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="/features/model.3/m/encoder/Constant_35_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_35_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="/features/model.3/m/encoder/Constant_36_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_36_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="/features/model.3/m/encoder/Concat_6" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/features/model.3/m/encoder/Concat_6_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="/features/model.3/m/encoder/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/Reshape_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="/features/model.3/m/encoder/Constant_12_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_12_output_0" />
			</output>
		</layer>
		<layer id="171" name="Constant_2614" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11104" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="172" name="/features/model.3/m/encoder/Gather_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/features/model.3/m/encoder/Gather_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="Constant_129319" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="11184" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="/features/model.3/m/encoder/Greater" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/features/model.3/m/encoder/Greater_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="/features/model.3/m/encoder/layers.0/Constant_9_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/layers.0/Constant_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="/features/model.3/m/encoder/layers.0/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/features/model.3/m/encoder/layers.0/Unsqueeze_2_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="/features/model.3/m/encoder/layers.0/Constant_10_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11104" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/layers.0/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="/features/model.3/m/encoder/layers.0/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/features/model.3/m/encoder/layers.0/Unsqueeze_3_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="/features/model.3/m/encoder/layers.0/Constant_14_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="11184" size="4" />
			<output>
				<port id="0" precision="FP32" names="/features/model.3/m/encoder/layers.0/Constant_14_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="/features/model.3/m/encoder/layers.0/Constant_15_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="12968" size="4" />
			<output>
				<port id="0" precision="FP32" names="/features/model.3/m/encoder/layers.0/Constant_15_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="/features/model.3/m/encoder/layers.0/Where" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/features/model.3/m/encoder/layers.0/Where_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="/features/model.3/m/encoder/layers.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/layers.0/Add_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="/features/model.3/m/encoder/layers.0/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/features/model.3/m/encoder/layers.0/Softmax_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="/features/model.3/m/encoder/layers.0/IsNaN" type="IsNaN" version="opset10">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="/features/model.3/m/encoder/layers.0/IsNaN_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="/features/model.3/m/encoder/layers.0/Constant_16_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="11184" size="4" />
			<output>
				<port id="0" precision="FP32" names="/features/model.3/m/encoder/layers.0/Constant_16_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="/features/model.3/m/encoder/layers.0/Where_1" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/features/model.3/m/encoder/layers.0/Where_1_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="/features/model.3/m/encoder/layers.0/Constant_8_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/layers.0/Constant_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="/features/model.3/m/encoder/layers.0/Squeeze_2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/layers.0/Cast_2_output_0,/features/model.3/m/encoder/layers.0/Squeeze_2_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="/features/model.3/m/encoder/layers.0/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/layers.0/Cast_5_output_0,/features/model.3/m/encoder/layers.0/MatMul_1_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="Constant_5883" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="12976" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="/features/model.3/m/encoder/layers.0/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/layers.0/Transpose_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="Constant_139372" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="13008" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="/features/model.3/m/encoder/layers.0/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/layers.0/Reshape_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="Transpose_93123" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8" offset="13032" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="/features/model.3/m/encoder/layers.0/attention_out/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/layers.0/attention_out/MatMul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="/features/model.3/m/encoder/layers.0/attention_out/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/layers.0/attention_out/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="/features/model.3/m/encoder/layers.0/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/layers.0/Add_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="Constant_129324" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 8" offset="13288" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="Constant_129323" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 16" offset="13320" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="Range_5909" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="MVN_5910" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="Constant_129321" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 8" offset="13384" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="Multiply_5918" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="Constant_129322" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 8" offset="13416" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="/features/model.3/m/encoder/layers.0/mlp_norm/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/layers.0/mlp_norm/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="Transpose_93136" type="Const" version="opset1">
			<data element_type="f32" shape="16, 8" offset="13448" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="/features/model.3/m/encoder/layers.0/mlp_in/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/layers.0/mlp_in/MatMul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="/features/model.3/m/encoder/layers.0/mlp_in/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/layers.0/mlp_in/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="/features/model.3/m/encoder/layers.0/Mul_2" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/features/model.3/m/encoder/layers.0/Mul_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="Transpose_93144" type="Const" version="opset1">
			<data element_type="f32" shape="8, 16" offset="13960" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="/features/model.3/m/encoder/layers.0/mlp_out/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/layers.0/mlp_out/MatMul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="/features/model.3/m/encoder/layers.0/mlp_out/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/layers.0/mlp_out/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="/features/model.3/m/encoder/layers.0/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/layers.0/Add_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="/features/model.3/m/encoder/Constant_54_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_54_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="/features/model.3/m/encoder/Constant_55_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11224" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_55_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="/features/model.3/m/encoder/Concat_13" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/features/model.3/m/encoder/Concat_13_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="/features/model.3/m/encoder/Reshape_9" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/Reshape_9_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="Constant_6629" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="11232" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="/features/model.3/m/encoder/Transpose_7" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/Transpose_7_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="/features/model.3/m/encoder/Constant_56_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_56_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="onnx::Unsqueeze_395" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_395">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="/features/model.3/m/encoder/Unsqueeze_21" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Unsqueeze_21_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="onnx::Unsqueeze_397" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_397">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="/features/model.3/m/encoder/Unsqueeze_22" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Unsqueeze_22_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="/features/model.3/m/encoder/Constant_57_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11224" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_57_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="/features/model.3/m/encoder/Concat_14" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/features/model.3/m/encoder/Concat_14_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="/features/model.3/m/encoder/Reshape_10" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/Reshape_10_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="Constant_92834" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="14472" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="Constant_139259" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="Reshape_139260" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Unsqueeze_23_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="Constant_139261" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="Reshape_139262" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.3/m/encoder/Unsqueeze_24_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="Concat_92829" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="Constant_92833" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="14488" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="Constant_92832" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="14504" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="/features/model.3/m/encoder/Slice_5" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
				<port id="3" precision="I64">
					<dim>2</dim>
				</port>
				<port id="4" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/features/model.3/m/encoder/Slice_5_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="Constant_7471" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="0" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="/features/model.3/m/encoder/Transpose_8" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/m/encoder/Transpose_8_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="features.model.model.3.cv2.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 16, 1, 1" offset="14520" size="512" />
			<output>
				<port id="0" precision="FP32" names="features.model.model.3.cv2.conv.weight">
					<dim>8</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="/features/model.3/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="Reshape_7486" type="Const" version="opset1">
			<data element_type="f32" shape="1, 8, 1, 1" offset="15032" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="/features/model.3/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/cv2/conv/Conv_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="/features/model.3/cv2/act/Mul" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/features/model.3/cv2/act/Mul_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="/features/model.3/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/Concat_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="features.model.model.3.cv3.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 16, 1, 1" offset="15064" size="1024" />
			<output>
				<port id="0" precision="FP32" names="features.model.model.3.cv3.conv.weight">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="/features/model.3/cv3/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="Reshape_7504" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1" offset="16088" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="/features/model.3/cv3/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.3/cv3/conv/Conv_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="/features/model.3/cv3/act/Mul" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/features/model.3/cv3/act/Mul_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="features.model.model.4.cv1.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 16, 1, 1" offset="16152" size="512" />
			<output>
				<port id="0" precision="FP32" names="features.model.model.4.cv1.conv.weight">
					<dim>8</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="/features/model.4/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="Reshape_7521" type="Const" version="opset1">
			<data element_type="f32" shape="1, 8, 1, 1" offset="16664" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="/features/model.4/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/cv1/conv/Conv_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="/features/model.4/cv1/act/Mul" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/features/model.4/cv1/act/Mul_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="features.model.model.4.m.0.cv1.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 1, 1" offset="16696" size="256" />
			<output>
				<port id="0" precision="FP32" names="features.model.model.4.m.0.cv1.conv.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="/features/model.4/m/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="Reshape_7538" type="Const" version="opset1">
			<data element_type="f32" shape="1, 8, 1, 1" offset="16952" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="/features/model.4/m/m.0/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/m.0/cv1/conv/Conv_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="/features/model.4/m/m.0/cv1/act/Mul" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/features/model.4/m/m.0/cv1/act/Mul_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="features.model.model.4.m.0.cv2.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 3, 3" offset="16984" size="2304" />
			<output>
				<port id="0" precision="FP32" names="features.model.model.4.m.0.cv2.conv.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="/features/model.4/m/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="Reshape_7555" type="Const" version="opset1">
			<data element_type="f32" shape="1, 8, 1, 1" offset="19288" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="/features/model.4/m/m.0/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/m.0/cv2/conv/Conv_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="/features/model.4/m/m.0/cv2/act/Mul" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/features/model.4/m/m.0/cv2/act/Mul_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="/features/model.4/m/encoder/Constant_20_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/Constant_20_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="ShapeOf_139267" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="Constant_139268" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11080" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="268" name="Constant_139269" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="269" name="Gather_139270" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/features/model.4/m/encoder/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="270" name="Constant_129061" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11080" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="271" name="/features/model.4/m/encoder/Sub_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Sub_1_output_0" />
			</output>
		</layer>
		<layer id="272" name="/features/model.4/m/encoder/Constant_7_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11088" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/Constant_7_output_0" />
			</output>
		</layer>
		<layer id="273" name="/features/model.4/m/encoder/Div_1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Cast_2_output_0,/features/model.4/m/encoder/Cast_3_output_0,/features/model.4/m/encoder/Div_1_output_0" />
			</output>
		</layer>
		<layer id="274" name="/features/model.4/m/encoder/Add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Add_3_output_0" />
			</output>
		</layer>
		<layer id="275" name="Constant_128982" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="276" name="/features/model.4/m/encoder/Sub_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Sub_3_output_0" />
			</output>
		</layer>
		<layer id="277" name="/features/model.4/m/encoder/Div_3" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Cast_6_output_0,/features/model.4/m/encoder/Cast_7_output_0,/features/model.4/m/encoder/Div_3_output_0" />
			</output>
		</layer>
		<layer id="278" name="/features/model.4/m/encoder/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Mul_output_0" />
			</output>
		</layer>
		<layer id="279" name="/features/model.4/m/encoder/Sub_4" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Sub_4_output_0" />
			</output>
		</layer>
		<layer id="280" name="onnx::Unsqueeze_516" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_516">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="/features/model.4/m/encoder/Unsqueeze_6" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Unsqueeze_2_output_0,/features/model.4/m/encoder/Unsqueeze_4_output_0,/features/model.4/m/encoder/Unsqueeze_6_output_0,/features/model.4/m/encoder/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="/features/model.4/m/encoder/Constant_21_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/Constant_21_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="Constant_139272" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11104" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="284" name="Constant_139273" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="285" name="Gather_139274" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/features/model.4/m/encoder/Gather_output_0" />
			</output>
		</layer>
		<layer id="286" name="Constant_129064" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11080" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="287" name="/features/model.4/m/encoder/Sub" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Sub_output_0" />
			</output>
		</layer>
		<layer id="288" name="/features/model.4/m/encoder/Constant_4_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11088" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/Constant_4_output_0" />
			</output>
		</layer>
		<layer id="289" name="/features/model.4/m/encoder/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Cast_1_output_0,/features/model.4/m/encoder/Cast_output_0,/features/model.4/m/encoder/Div_output_0" />
			</output>
		</layer>
		<layer id="290" name="/features/model.4/m/encoder/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Add_2_output_0" />
			</output>
		</layer>
		<layer id="291" name="Constant_128990" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="292" name="/features/model.4/m/encoder/Sub_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Sub_2_output_0" />
			</output>
		</layer>
		<layer id="293" name="/features/model.4/m/encoder/Div_2" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Cast_4_output_0,/features/model.4/m/encoder/Cast_5_output_0,/features/model.4/m/encoder/Div_2_output_0" />
			</output>
		</layer>
		<layer id="294" name="/features/model.4/m/encoder/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Mul_1_output_0" />
			</output>
		</layer>
		<layer id="295" name="/features/model.4/m/encoder/Sub_5" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Sub_5_output_0" />
			</output>
		</layer>
		<layer id="296" name="onnx::Unsqueeze_520" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_520">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="/features/model.4/m/encoder/Unsqueeze_7" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Unsqueeze_1_output_0,/features/model.4/m/encoder/Unsqueeze_3_output_0,/features/model.4/m/encoder/Unsqueeze_5_output_0,/features/model.4/m/encoder/Unsqueeze_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="/features/model.4/m/encoder/ConstantOfShape_2" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="11112" size="32" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/ConstantOfShape_1_output_0,/features/model.4/m/encoder/ConstantOfShape_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="/features/model.4/m/encoder/Concat_9" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/features/model.4/m/encoder/Concat_4_output_0,/features/model.4/m/encoder/Concat_9_output_0">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="/features/model.4/m/encoder/Constant_37_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="11144" size="16" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/Constant_37_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="/features/model.4/m/encoder/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Reshape_4_output_0,/features/model.4/m/encoder/Reshape_output_0">
					<dim>4</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="/features/model.4/m/encoder/Constant_39_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/Constant_39_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="/features/model.4/m/encoder/Constant_40_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11160" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/Constant_40_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="/features/model.4/m/encoder/Constant_41_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/Constant_41_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="/features/model.4/m/encoder/Constant_38_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/Constant_38_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="/features/model.4/m/encoder/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/features/model.4/m/encoder/Slice_1_output_0,/features/model.4/m/encoder/Slice_2_output_0">
					<dim>4</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="Constant_10822" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="11168" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="/features/model.4/m/encoder/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Transpose_3_output_0,/features/model.4/m/encoder/Transpose_output_0">
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="Constant_41609" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="/features/model.4/m/encoder/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Cast_12_output_0,/features/model.4/m/encoder/Cast_9_output_0,/features/model.4/m/encoder/Reshape_1_output_0,/features/model.4/m/encoder/Reshape_5_output_0">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="Constant_10830" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="312" name="Split_10831" type="Split" version="opset1">
			<data num_splits="2" />
			<input>
				<port id="0" precision="I64">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>4</dim>
				</port>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="Constant_10829" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11184" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="314" name="/features/model.4/m/encoder/Pad_1" type="Pad" version="opset12">
			<data pad_mode="constant" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
				<port id="2" precision="I64">
					<dim>4</dim>
				</port>
				<port id="3" precision="FP32" />
			</input>
			<output>
				<port id="4" precision="FP32" names="/features/model.4/m/encoder/Pad_1_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="Constant_11794" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="11192" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="/features/model.4/m/encoder/Transpose_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/Transpose_4_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="/features/model.4/m/encoder/Constant_43_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/Constant_43_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="onnx::Unsqueeze_611" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_611">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="/features/model.4/m/encoder/Unsqueeze_14" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Unsqueeze_12_output_0,/features/model.4/m/encoder/Unsqueeze_14_output_0,/features/model.4/m/encoder/Unsqueeze_19_output_0,/features/model.4/m/encoder/Unsqueeze_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="onnx::Unsqueeze_613" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_613">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="/features/model.4/m/encoder/Unsqueeze_15" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Unsqueeze_15_output_0,/features/model.4/m/encoder/Unsqueeze_18_output_0,/features/model.4/m/encoder/Unsqueeze_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="onnx::Unsqueeze_615" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_615">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="/features/model.4/m/encoder/Unsqueeze_16" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Unsqueeze_10_output_0,/features/model.4/m/encoder/Unsqueeze_13_output_0,/features/model.4/m/encoder/Unsqueeze_16_output_0,/features/model.4/m/encoder/Unsqueeze_20_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="/features/model.4/m/encoder/Constant_44_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11224" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/Constant_44_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="/features/model.4/m/encoder/Concat_10" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/features/model.4/m/encoder/Concat_10_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="/features/model.4/m/encoder/Reshape_6" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/Reshape_6_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="Constant_12494" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="11232" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="/features/model.4/m/encoder/Transpose_5" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/Transpose_5_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="/features/model.4/m/encoder/Constant_45_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/Constant_45_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="/features/model.4/m/encoder/Mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Mul_2_output_0" />
			</output>
		</layer>
		<layer id="331" name="onnx::Unsqueeze_624" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_624">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="/features/model.4/m/encoder/Unsqueeze_17" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Unsqueeze_11_output_0,/features/model.4/m/encoder/Unsqueeze_17_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="/features/model.4/m/encoder/Constant_46_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11224" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/Constant_46_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="/features/model.4/m/encoder/Concat_11" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/features/model.4/m/encoder/Concat_11_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="/features/model.4/m/encoder/Reshape_7" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/Reshape_7_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="features.model.model.4.m.encoder.position" type="Const" version="opset1">
			<data element_type="f32" shape="1, 8, 4, 4" offset="19320" size="512" />
			<output>
				<port id="0" precision="FP32" names="features.model.model.4.m.encoder.position">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="/features/model.4/m/encoder/Concat_8" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/features/model.4/m/encoder/Concat_8_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="/features/model.4/m/encoder/Resize" type="Interpolate" version="opset11">
			<data mode="linear_onnx" shape_calculation_mode="sizes" coordinate_transformation_mode="half_pixel" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/Resize_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="Constant_139373" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="11800" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="/features/model.4/m/encoder/Reshape_8" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/Reshape_8_output_0">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="Constant_13270" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="11824" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="/features/model.4/m/encoder/Cast_13" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/Cast_13_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="/features/model.4/m/encoder/Add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/Add_4_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="Constant_129329" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 8" offset="19832" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="Constant_129327" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 24" offset="19864" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="Range_13287" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="MVN_13288" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="Constant_129325" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 8" offset="19960" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="Multiply_13296" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="Constant_129326" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 8" offset="19992" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="/features/model.4/m/encoder/layers.0/attention_norm/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/layers.0/attention_norm/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="Transpose_93194" type="Const" version="opset1">
			<data element_type="f32" shape="24, 8" offset="20024" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="/features/model.4/m/encoder/layers.0/qkv/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/layers.0/qkv/MatMul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="/features/model.4/m/encoder/layers.0/qkv/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/layers.0/qkv/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="Constant_139374" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="12808" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="/features/model.4/m/encoder/layers.0/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/layers.0/Reshape_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="Constant_13311" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="12848" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="/features/model.4/m/encoder/layers.0/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/layers.0/Transpose_output_0">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="Constant_13314" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="360" name="/features/model.4/m/encoder/layers.0/Constant_5_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="12888" size="24" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/layers.0/Constant_5_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="/features/model.4/m/encoder/layers.0/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/features/model.4/m/encoder/layers.0/Split_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="4" precision="FP32" names="/features/model.4/m/encoder/layers.0/Split_output_1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="5" precision="FP32" names="/features/model.4/m/encoder/layers.0/Split_output_2">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="/features/model.4/m/encoder/layers.0/Constant_6_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/layers.0/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="/features/model.4/m/encoder/layers.0/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/layers.0/Cast_output_0,/features/model.4/m/encoder/layers.0/Squeeze_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="/features/model.4/m/encoder/layers.0/Constant_13_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="12912" size="4" />
			<output>
				<port id="0" precision="FP32" names="/features/model.4/m/encoder/layers.0/Constant_13_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="/features/model.4/m/encoder/layers.0/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/features/model.4/m/encoder/layers.0/Shape_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="/features/model.4/m/encoder/layers.0/Constant_11_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/layers.0/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="/features/model.4/m/encoder/layers.0/Constant_12_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12920" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/layers.0/Constant_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="Broadcast_13334" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="Constant_13338" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="/features/model.4/m/encoder/layers.0/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/features/model.4/m/encoder/layers.0/Slice_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="/features/model.4/m/encoder/layers.0/Cast_3" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/features/model.4/m/encoder/layers.0/Cast_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="/features/model.4/m/encoder/layers.0/Sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/features/model.4/m/encoder/layers.0/Sqrt_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="/features/model.4/m/encoder/layers.0/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/layers.0/Cast_4_output_0,/features/model.4/m/encoder/layers.0/Div_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="/features/model.4/m/encoder/layers.0/Sqrt_1" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/features/model.4/m/encoder/layers.0/Sqrt_1_output_0,/features/model.4/m/encoder/layers.0/Sqrt_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="/features/model.4/m/encoder/layers.0/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/layers.0/Mul_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="/features/model.4/m/encoder/layers.0/Constant_7_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/layers.0/Constant_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="/features/model.4/m/encoder/layers.0/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/layers.0/Cast_1_output_0,/features/model.4/m/encoder/layers.0/Squeeze_1_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="Constant_13345" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="12936" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="/features/model.4/m/encoder/layers.0/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/layers.0/Transpose_1_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="/features/model.4/m/encoder/layers.0/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/layers.0/Mul_1_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="/features/model.4/m/encoder/layers.0/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/layers.0/MatMul_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="Constant_7606" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="12912" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="383" name="/features/model.4/m/encoder/Constant_11_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="/features/model.4/m/encoder/Constant_12_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/Constant_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="/features/model.4/m/encoder/Constant_13_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/Constant_13_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="/features/model.4/m/encoder/Constant_10_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="/features/model.4/m/encoder/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/features/model.4/m/encoder/Slice_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="/features/model.4/m/encoder/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/features/model.4/m/encoder/Shape_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="/features/model.4/m/encoder/ConstantOfShape" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/ConstantOfShape_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="Constant_7665" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11184" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="391" name="/features/model.4/m/encoder/Pad" type="Pad" version="opset12">
			<data pad_mode="constant" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
				<port id="2" precision="I64">
					<dim>4</dim>
				</port>
				<port id="3" precision="FP32" />
			</input>
			<output>
				<port id="4" precision="FP32" names="/features/model.4/m/encoder/Pad_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="ShapeOf_93204" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="Constant_8630" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="11192" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="Constant_93205" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="Gather_93206" type="Gather" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="/features/model.4/m/encoder/Transpose_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/Transpose_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="/features/model.4/m/encoder/Constant_30_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/Constant_30_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="/features/model.4/m/encoder/Constant_31_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/Constant_31_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="/features/model.4/m/encoder/Concat_5" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/features/model.4/m/encoder/Concat_5_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="/features/model.4/m/encoder/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/Reshape_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="Constant_9330" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="11232" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="/features/model.4/m/encoder/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/Transpose_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="/features/model.4/m/encoder/Constant_32_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/Constant_32_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="/features/model.4/m/encoder/Constant_33_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/Constant_33_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="/features/model.4/m/encoder/Concat_6" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/features/model.4/m/encoder/Concat_6_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="/features/model.4/m/encoder/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/Reshape_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="Constant_10093" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11104" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="408" name="/features/model.4/m/encoder/Gather_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/features/model.4/m/encoder/Gather_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="Constant_129328" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="11184" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="/features/model.4/m/encoder/Greater" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/features/model.4/m/encoder/Greater_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="/features/model.4/m/encoder/layers.0/Constant_9_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/layers.0/Constant_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="/features/model.4/m/encoder/layers.0/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/features/model.4/m/encoder/layers.0/Unsqueeze_2_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="/features/model.4/m/encoder/layers.0/Constant_10_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11104" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/layers.0/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="/features/model.4/m/encoder/layers.0/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/features/model.4/m/encoder/layers.0/Unsqueeze_3_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="/features/model.4/m/encoder/layers.0/Constant_14_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="11184" size="4" />
			<output>
				<port id="0" precision="FP32" names="/features/model.4/m/encoder/layers.0/Constant_14_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="/features/model.4/m/encoder/layers.0/Constant_15_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="12968" size="4" />
			<output>
				<port id="0" precision="FP32" names="/features/model.4/m/encoder/layers.0/Constant_15_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="/features/model.4/m/encoder/layers.0/Where" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/features/model.4/m/encoder/layers.0/Where_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="/features/model.4/m/encoder/layers.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/layers.0/Add_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="/features/model.4/m/encoder/layers.0/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/features/model.4/m/encoder/layers.0/Softmax_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="/features/model.4/m/encoder/layers.0/IsNaN" type="IsNaN" version="opset10">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="/features/model.4/m/encoder/layers.0/IsNaN_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="/features/model.4/m/encoder/layers.0/Constant_16_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="11184" size="4" />
			<output>
				<port id="0" precision="FP32" names="/features/model.4/m/encoder/layers.0/Constant_16_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="/features/model.4/m/encoder/layers.0/Where_1" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/features/model.4/m/encoder/layers.0/Where_1_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="/features/model.4/m/encoder/layers.0/Constant_8_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/layers.0/Constant_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="/features/model.4/m/encoder/layers.0/Squeeze_2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/layers.0/Cast_2_output_0,/features/model.4/m/encoder/layers.0/Squeeze_2_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="/features/model.4/m/encoder/layers.0/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/layers.0/Cast_5_output_0,/features/model.4/m/encoder/layers.0/MatMul_1_output_0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="Constant_13362" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="12976" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="/features/model.4/m/encoder/layers.0/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/layers.0/Transpose_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="Constant_139375" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="13008" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="/features/model.4/m/encoder/layers.0/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/layers.0/Reshape_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="Transpose_93211" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8" offset="20792" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="/features/model.4/m/encoder/layers.0/attention_out/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/layers.0/attention_out/MatMul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="/features/model.4/m/encoder/layers.0/attention_out/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/layers.0/attention_out/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="/features/model.4/m/encoder/layers.0/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/layers.0/Add_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="Constant_129333" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 8" offset="21048" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="Constant_129332" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 16" offset="21080" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="Range_13388" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="MVN_13389" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="Constant_129330" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 8" offset="21144" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="Multiply_13397" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="Constant_129331" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 8" offset="21176" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="/features/model.4/m/encoder/layers.0/mlp_norm/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/layers.0/mlp_norm/LayerNormalization_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="Transpose_93224" type="Const" version="opset1">
			<data element_type="f32" shape="16, 8" offset="21208" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="/features/model.4/m/encoder/layers.0/mlp_in/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/layers.0/mlp_in/MatMul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="/features/model.4/m/encoder/layers.0/mlp_in/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/layers.0/mlp_in/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="/features/model.4/m/encoder/layers.0/Mul_2" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/features/model.4/m/encoder/layers.0/Mul_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="Transpose_93232" type="Const" version="opset1">
			<data element_type="f32" shape="8, 16" offset="21720" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="/features/model.4/m/encoder/layers.0/mlp_out/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/layers.0/mlp_out/MatMul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="/features/model.4/m/encoder/layers.0/mlp_out/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/layers.0/mlp_out/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="/features/model.4/m/encoder/layers.0/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/layers.0/Add_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="/features/model.4/m/encoder/Constant_51_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/Constant_51_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="/features/model.4/m/encoder/Constant_52_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11224" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/Constant_52_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="/features/model.4/m/encoder/Concat_13" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/features/model.4/m/encoder/Concat_13_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="/features/model.4/m/encoder/Reshape_9" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/Reshape_9_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="Constant_14108" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="11232" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="/features/model.4/m/encoder/Transpose_7" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/Transpose_7_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="/features/model.4/m/encoder/Constant_53_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/Constant_53_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="onnx::Unsqueeze_744" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_744">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="/features/model.4/m/encoder/Unsqueeze_21" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Unsqueeze_21_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="onnx::Unsqueeze_746" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_746">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="/features/model.4/m/encoder/Unsqueeze_22" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Unsqueeze_22_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="/features/model.4/m/encoder/Constant_54_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11224" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.4/m/encoder/Constant_54_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="/features/model.4/m/encoder/Concat_14" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/features/model.4/m/encoder/Concat_14_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="/features/model.4/m/encoder/Reshape_10" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/Reshape_10_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="Constant_92842" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="14472" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="Constant_139299" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="Reshape_139300" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Unsqueeze_23_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="Constant_139301" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="Reshape_139302" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/features/model.4/m/encoder/Unsqueeze_24_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="Concat_92837" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="Constant_92841" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="14488" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="Constant_92840" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="14504" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="/features/model.4/m/encoder/Slice_5" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
				<port id="3" precision="I64">
					<dim>2</dim>
				</port>
				<port id="4" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/features/model.4/m/encoder/Slice_5_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="Constant_14950" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="0" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="/features/model.4/m/encoder/Transpose_8" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/m/encoder/Transpose_8_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="features.model.model.4.cv2.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 16, 1, 1" offset="22232" size="512" />
			<output>
				<port id="0" precision="FP32" names="features.model.model.4.cv2.conv.weight">
					<dim>8</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="/features/model.4/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="Reshape_14965" type="Const" version="opset1">
			<data element_type="f32" shape="1, 8, 1, 1" offset="22744" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="/features/model.4/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/cv2/conv/Conv_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="/features/model.4/cv2/act/Mul" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/features/model.4/cv2/act/Mul_output_0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="/features/model.4/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/Concat_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="features.model.model.4.cv3.conv.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 16, 1, 1" offset="22776" size="1024" />
			<output>
				<port id="0" precision="FP32" names="features.model.model.4.cv3.conv.weight">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="/features/model.4/cv3/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="Reshape_14983" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1" offset="23800" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="/features/model.4/cv3/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/features/model.4/cv3/conv/Conv_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="/features/model.4/cv3/act/Mul" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/features/model.4/cv3/act/Mul_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="Constant_15295" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="11192" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_output_0,/model.5/Cast_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="ShapeOf_15297" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="Constant_15300" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="Constant_15299" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11080" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="Constant_15301" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="StridedSlice_15302" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="" shrink_axis_mask="" ellipsis_mask="" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="Constant_15303" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="494" name="ReduceProd_15304" type="ReduceProd" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="Constant_15305" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="Concat_15306" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="/Flatten_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Flatten_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="/Constant_37_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1, 3" offset="23864" size="24" />
			<output>
				<port id="0" precision="I64" names="/Constant_37_output_0">
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="/Constant_10_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_10_output_0" />
			</output>
		</layer>
		<layer id="500" name="ShapeOf_139307" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="Constant_139308" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11104" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="502" name="Constant_139309" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="503" name="Gather_139310" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Cast_output_0,/Gather_19_output_0,/Gather_output_0,/model.5/Gather_output_0" />
			</output>
		</layer>
		<layer id="504" name="/Constant_11_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_11_output_0" />
			</output>
		</layer>
		<layer id="505" name="/Range" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_output_0,/Reshape_1_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="Constant_139376" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="23888" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_4_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="Constant_139329" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="Reshape_139330" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Shape_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="Constant_139314" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11080" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="511" name="Constant_139315" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="512" name="Gather_139316" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Cast_1_output_0,/Gather_1_output_0,/Gather_20_output_0,/model.5/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="513" name="Constant_139333" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="Reshape_139334" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Shape_5_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="/Shape_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11104" size="8" />
			<output>
				<port id="0" precision="I64" names="/Shape_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="/Concat_2" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/Concat_2_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="/Expand" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="Constant_129335" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1, 1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Mul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="/Constant_23_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11080" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_23_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="/Constant_14_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_14_output_0" />
			</output>
		</layer>
		<layer id="523" name="Constant_129334" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 10" offset="23912" size="40" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="Transpose_93247" type="Const" version="opset1">
			<data element_type="f32" shape="10, 16" offset="23952" size="640" />
			<output>
				<port id="0" precision="FP32">
					<dim>10</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="/model.5/box.0/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>10</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.5/box.0/MatMul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="/model.5/box.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.5/box.0/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="Constant_139377" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="24592" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="/model.5/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.5/Reshape_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_1_output_0,/Shape_2_output_0,/Shape_3_output_0,/Shape_output_0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="/Constant_9_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11080" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_9_output_0" />
			</output>
		</layer>
		<layer id="531" name="Constant_15046" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="532" name="/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Cast_2_output_0,/Gather_2_output_0" />
			</output>
		</layer>
		<layer id="533" name="/Constant_15_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_15_output_0" />
			</output>
		</layer>
		<layer id="534" name="/Range_2" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_2_output_0,/Reshape_3_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="/Concat_5" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="24632" size="24" />
			<output>
				<port id="0" precision="I64" names="/Concat_5_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="/Reshape_6" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_6_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="/Expand_2" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="/Constant_24_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11080" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_24_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="/Constant_25_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11080" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_25_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="/Constant_12_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_12_output_0" />
			</output>
		</layer>
		<layer id="543" name="/Constant_13_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_13_output_0" />
			</output>
		</layer>
		<layer id="544" name="/Range_1" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_1_output_0,/Reshape_2_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="/Constant_20_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_20_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="/Concat_4" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/Concat_4_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_5_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="/Expand_1" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="/Constant_26_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11080" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_26_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="/Concat_6" type="Concat" version="opset1">
			<data axis="3" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_6_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="/Constant_27_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="24656" size="16" />
			<output>
				<port id="0" precision="I64" names="/Constant_27_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="/Reshape_7" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_7_output_0,/Reshape_7_output_0">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="/features/model.3/m/encoder/Constant_2_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11080" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="555" name="Constant_15127" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="556" name="/Gather_6" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_6_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="/Constant_28_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_28_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="/Unsqueeze_4" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_4_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="/features/model.3/m/encoder/Constant_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11104" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.3/m/encoder/Constant_output_0" />
			</output>
		</layer>
		<layer id="560" name="Constant_15124" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="561" name="/Gather_5" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_5_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="/Constant_29_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_29_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="/Unsqueeze_5" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_5_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="/Concat_8" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_8_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="/Cast_3" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_3_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="Constant_139378" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="24672" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Concat_1_output_0,/Reshape_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="Constant_15131" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="570" name="onnx::Split_878" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="24696" size="24" />
			<output>
				<port id="0" precision="I64" names="onnx::Split_878">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/Split_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="4" precision="FP32" names="/Split_output_1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="5" precision="FP32" names="/Split_output_2">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="Constant_129336" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="24720" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="Constant_129337" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="24724" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="/Sub" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Sub_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="/Constant_32_output_0" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="24728" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_32_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="Constant_15118" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="579" name="/Gather_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_3_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="Constant_15145" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="581" name="/Gather_7" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/Gather_7_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="/Constant_33_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_33_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="/Unsqueeze_6" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Unsqueeze_6_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="/Mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="/Mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="Constant_129338" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="24720" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="/Mul_4" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_4_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="/Flatten" type="Const" version="opset1">
			<data element_type="f32" shape="2, 2" offset="24732" size="16" />
			<output>
				<port id="0" precision="FP32" names="/Flatten_output_0">
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="Constant_129339" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11104" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="/Mul_5" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Mul_5_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="/features/model.0/conv/Constant_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/features/model.0/conv/Constant_output_0" />
			</output>
		</layer>
		<layer id="592" name="Constant_15121" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="593" name="/Gather_4" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_4_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_1_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="Constant_15187" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="596" name="/Gather_8" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/Gather_8_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="/Mul_6" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_6_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Sub_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="/Concat_9" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Concat_9_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="Constant_15193" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11104" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="602" name="/Gather_9" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/Gather_9_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="/Constant_36_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_36_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="/Unsqueeze_7" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Unsqueeze_7_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="Constant_15197" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="Squeeze_15198" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" />
			</output>
		</layer>
		<layer id="607" name="Constant_15199" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="Squeeze_15200" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" />
			</output>
		</layer>
		<layer id="609" name="Constant_15201" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="Squeeze_15202" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" />
			</output>
		</layer>
		<layer id="611" name="/NonMaxSuppression" type="NonMaxSuppression" version="opset9">
			<data box_encoding="corner" sort_result_descending="false" output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="I64" names="/NonMaxSuppression_output_0">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="6" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="7" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="/Concat_10" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_10_output_0">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="Constant_15206" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="614" name="/Gather_10" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_10_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="/Mul_8" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Mul_8_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="Constant_15208" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="617" name="/Gather_11" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_11_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="Convert_92809" type="Convert" version="opset1">
			<data destination_type="u64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="U64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="Constant_15271" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="620" name="/Gather_15" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="U64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_15_output_0">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="Constant_15275" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="622" name="/Gather_17" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_17_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="/Add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_4_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="/Mul_9" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Mul_9_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="Constant_15277" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="626" name="/Gather_18" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_18_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="/Add_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_5_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="Constant_15273" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="629" name="/Gather_16" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_16_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="Constant_129340" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="/Equal" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/Equal_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="/Cast_4" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_4_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="/Mul_10" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Mul_10_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="Constant_15334" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="635" name="/Gather_21" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/Gather_21_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="Transpose_93284" type="Const" version="opset1">
			<data element_type="f32" shape="8, 16" offset="24748" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="/from_cell.0/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/from_cell.0/MatMul_output_0">
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="/Constant_46_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_46_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="/Unsqueeze_8" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_8_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="/Cast_5" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_5_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="/Mul_11" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_11_output_0">
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="ShapeOf_15216" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="Constant_15219" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="Constant_15218" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11104" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="Constant_15220" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="StridedSlice_15221" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="" shrink_axis_mask="" ellipsis_mask="" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="Constant_15222" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="648" name="ReduceProd_15223" type="ReduceProd" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="Constant_15224" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="Concat_15225" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="/Flatten_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Flatten_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="/Shape_7" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_7_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="/Constant_38_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_38_output_0" />
			</output>
		</layer>
		<layer id="654" name="Constant_15212" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="655" name="/Gather_12" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_12_output_0" />
			</output>
		</layer>
		<layer id="656" name="/Mul_7" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Mul_7_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="/Add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_3_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="Constant_15253" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="659" name="/Gather_13" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/Gather_13_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="Constant_129341" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="25260" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="661" name="/Div" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Div_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="Constant_15370" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="663" name="/Constant_54_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="25264" size="32" />
			<output>
				<port id="0" precision="I64" names="/Constant_54_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="/Split_1" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/Split_1_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32" names="/Split_1_output_1">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="5" precision="FP32" names="/Split_1_output_2">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="6" precision="FP32" names="/Split_1_output_3">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="Constant_129342" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="25296" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="/Add_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_7_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="/Max" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Max_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="/Clip" type="Clamp" version="opset1">
			<data min="0.5" max="3.4028234663852886e+38" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Clip_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="/Constant_55_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_55_output_0" />
			</output>
		</layer>
		<layer id="670" name="ShapeOf_139345" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="Constant_139346" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11104" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="672" name="Constant_139347" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="673" name="Gather_139348" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Cast_8_output_0,/Gather_23_output_0" />
			</output>
		</layer>
		<layer id="674" name="/Constant_56_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_56_output_0" />
			</output>
		</layer>
		<layer id="675" name="/Range_4" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_4_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="/Cast_9" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_9_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="/Sub_2" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Sub_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="/Clip_1" type="Clamp" version="opset1">
			<data min="0" max="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Clip_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="/Constant_58_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_58_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="/Constant_59_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12920" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_59_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="/Constant_60_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_60_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="/Constant_57_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_57_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/Slice_3_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="Constant_129343" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="25300" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="/Add_6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_6_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="/Min" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Min_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="/Sub_3" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Sub_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="/Clip_2" type="Clamp" version="opset1">
			<data min="0" max="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Clip_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="/Sub_4" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Sub_4_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="onnx::ReduceSum_1019" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::ReduceSum_1019">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="/ReduceSum" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/ReduceSum_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="/Div_1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Div_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="/Constant_68_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_68_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="/Unsqueeze_10" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Unsqueeze_10_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="Constant_129344" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="25296" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="/Add_9" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_9_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="/Max_1" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Max_1_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="/Clip_3" type="Clamp" version="opset1">
			<data min="0.5" max="3.4028234663852886e+38" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Clip_3_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="/Constant_69_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_69_output_0" />
			</output>
		</layer>
		<layer id="700" name="Constant_139350" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11080" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="701" name="Constant_139351" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="702" name="Gather_139352" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Cast_10_output_0,/Gather_24_output_0" />
			</output>
		</layer>
		<layer id="703" name="/Constant_70_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_70_output_0" />
			</output>
		</layer>
		<layer id="704" name="/Range_5" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_5_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="/Cast_11" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_11_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="/Sub_5" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Sub_5_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="/Clip_4" type="Clamp" version="opset1">
			<data min="0" max="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Clip_4_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="/Constant_72_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_72_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="/Constant_73_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12920" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_73_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="/Constant_74_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_74_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="/Constant_71_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_71_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="712" name="/Slice_4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/Slice_4_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="Constant_129345" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="25300" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="/Add_8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_8_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="/Min_1" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Min_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="/Sub_6" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Sub_6_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="/Clip_5" type="Clamp" version="opset1">
			<data min="0" max="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Clip_5_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="/Sub_7" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Sub_7_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="/ReduceSum_1" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/ReduceSum_1_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="/Div_2" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Div_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="/Constant_82_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="25304" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_82_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="/Unsqueeze_11" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Unsqueeze_11_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="/Mul_12" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_12_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="Constant_139379" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="25312" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="/Reshape_9" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_9_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="/Constant_87_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_87_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="/Unsqueeze_12" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Unsqueeze_12_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="/Constant_48_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_48_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="/Unsqueeze_9" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_9_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="/Constant_50_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_50_output_0" />
			</output>
		</layer>
		<layer id="731" name="Constant_139324" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="Constant_139325" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="733" name="Gather_139326" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Slice_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="Squeeze_139353" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_6_output_0,/Gather_22_output_0" />
			</output>
		</layer>
		<layer id="735" name="/Constant_51_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_51_output_0" />
			</output>
		</layer>
		<layer id="736" name="/Range_3" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_3_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="/Equal_1" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/Equal_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="/Cast_7" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_7_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="/Constant_88_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11104" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_88_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="/Unsqueeze_13" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Unsqueeze_13_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="/Mul_13" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_13_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="Constant_15475" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="25312" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="/Flatten_3" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Flatten_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="Constant_15477" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="11192" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="ShapeOf_15479" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="Constant_15482" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="Constant_15481" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11080" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="Constant_15483" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="750" name="StridedSlice_15484" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="" shrink_axis_mask="" ellipsis_mask="" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="Constant_15485" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="752" name="ReduceProd_15486" type="ReduceProd" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="Constant_15487" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="Concat_15488" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="/Flatten_4" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Flatten_4_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/MatMul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="757" name="Transpose_93313" type="Const" version="opset1">
			<data element_type="f32" shape="8, 16" offset="25328" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="/from_box.0/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/from_box.0/MatMul_output_0">
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="/Add_10" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_10_output_0">
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="Constant_129050" type="Const" version="opset1">
			<data element_type="f32" shape="1, 8" offset="25840" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="Multiply_129066" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="762" name="Constant_129071" type="Const" version="opset1">
			<data element_type="f32" shape="1, 8" offset="25872" size="32" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="763" name="/norm/BatchNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/norm/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="764" name="features.model.model.5.classifier.weight" type="Const" version="opset1">
			<data element_type="f32" shape="12, 8" offset="25904" size="384" />
			<output>
				<port id="0" precision="FP32" names="features.model.model.5.classifier.weight">
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="/classifier/Gemm/WithoutBiases" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="766" name="Constant_129346" type="Const" version="opset1">
			<data element_type="f32" shape="1, 12" offset="26288" size="48" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="/classifier/Gemm" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/classifier/Gemm_output_0">
					<dim>-1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="768" name="/Softmax" type="SoftMax" version="opset8">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Softmax_output_0">
					<dim>-1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="Constant_15535" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="26336" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="770" name="/TopK" type="TopK" version="opset11">
			<data axis="-1" mode="max" sort="value" index_element_type="i64" stable="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/TopK_output_0">
					<dim>-1</dim>
					<dim>5</dim>
				</port>
				<port id="3" precision="I64" names="/TopK_output_1">
					<dim>-1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="/Constant_111_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_111_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="/Constant_112_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12920" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_112_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="/Constant_113_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_113_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="774" name="/Constant_110_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_110_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="775" name="top_probabilities" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="top_probabilities">
					<dim>-1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="776" name="/Constant_107_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_107_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="777" name="/Constant_108_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12920" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_108_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="/Constant_109_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_109_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="/Constant_106_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_106_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="top_ids" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="top_ids">
					<dim>-1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="/Constant_103_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_103_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="/Constant_104_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12920" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_104_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="783" name="/Constant_105_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_105_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="/Constant_102_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_102_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="785" name="logits" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="logits">
					<dim>-1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="/Concat_11" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11096" size="8" />
			<output>
				<port id="0" precision="I64" names="/Concat_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="/Reshape_8" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_8_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="788" name="Constant_15269" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="789" name="/Gather_14" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/Gather_14_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="790" name="/Constant_99_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_99_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="791" name="/Constant_100_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12920" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_100_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="/Constant_101_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_101_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="/Constant_98_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_98_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="794" name="objectness" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="objectness">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="/Constant_95_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_95_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="/Constant_96_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12920" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_96_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="/Constant_97_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_97_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="/Constant_94_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_94_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="799" name="boxes" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="boxes">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="800" name="/Constant_91_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_91_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="/Constant_92_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12920" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_92_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="802" name="/Constant_93_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12928" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_93_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="803" name="/Constant_90_output_0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="11072" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_90_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="804" name="picture" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="picture">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="picture/sink_port_0" type="Result" version="opset1" output_names="picture">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
		</layer>
		<layer id="806" name="boxes/sink_port_0" type="Result" version="opset1" output_names="boxes">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
		</layer>
		<layer id="807" name="objectness/sink_port_0" type="Result" version="opset1" output_names="objectness">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
		</layer>
		<layer id="808" name="logits/sink_port_0" type="Result" version="opset1" output_names="logits">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>12</dim>
				</port>
			</input>
		</layer>
		<layer id="809" name="top_ids/sink_port_0" type="Result" version="opset1" output_names="top_ids">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>5</dim>
				</port>
			</input>
		</layer>
		<layer id="810" name="top_probabilities/sink_port_0" type="Result" version="opset1" output_names="top_probabilities">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>5</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="4" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="610" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="608" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="606" to-port="0" />
		<edge from-layer="4" from-port="1" to-layer="6" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="6" to-port="1" />
		<edge from-layer="6" from-port="2" to-layer="8" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="8" to-port="1" />
		<edge from-layer="8" from-port="2" to-layer="10" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="10" to-port="1" />
		<edge from-layer="10" from-port="2" to-layer="11" to-port="0" />
		<edge from-layer="11" from-port="1" to-layer="13" to-port="0" />
		<edge from-layer="12" from-port="0" to-layer="13" to-port="1" />
		<edge from-layer="13" from-port="2" to-layer="15" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="15" to-port="1" />
		<edge from-layer="15" from-port="2" to-layer="16" to-port="0" />
		<edge from-layer="16" from-port="1" to-layer="18" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="18" to-port="1" />
		<edge from-layer="18" from-port="2" to-layer="20" to-port="0" />
		<edge from-layer="19" from-port="0" to-layer="20" to-port="1" />
		<edge from-layer="20" from-port="2" to-layer="21" to-port="0" />
		<edge from-layer="21" from-port="1" to-layer="23" to-port="0" />
		<edge from-layer="21" from-port="1" to-layer="240" to-port="0" />
		<edge from-layer="22" from-port="0" to-layer="23" to-port="1" />
		<edge from-layer="23" from-port="2" to-layer="25" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="25" to-port="1" />
		<edge from-layer="25" from-port="2" to-layer="26" to-port="0" />
		<edge from-layer="26" from-port="1" to-layer="28" to-port="0" />
		<edge from-layer="26" from-port="1" to-layer="150" to-port="0" />
		<edge from-layer="26" from-port="1" to-layer="76" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="61" to-port="0" />
		<edge from-layer="28" from-port="1" to-layer="31" to-port="0" />
		<edge from-layer="28" from-port="1" to-layer="733" to-port="0" />
		<edge from-layer="28" from-port="1" to-layer="47" to-port="0" />
		<edge from-layer="29" from-port="0" to-layer="31" to-port="1" />
		<edge from-layer="30" from-port="0" to-layer="31" to-port="2" />
		<edge from-layer="31" from-port="3" to-layer="232" to-port="0" />
		<edge from-layer="31" from-port="3" to-layer="41" to-port="1" />
		<edge from-layer="31" from-port="3" to-layer="33" to-port="0" />
		<edge from-layer="31" from-port="3" to-layer="36" to-port="0" />
		<edge from-layer="32" from-port="0" to-layer="33" to-port="1" />
		<edge from-layer="33" from-port="2" to-layer="35" to-port="0" />
		<edge from-layer="34" from-port="0" to-layer="35" to-port="1" />
		<edge from-layer="35" from-port="2" to-layer="83" to-port="0" />
		<edge from-layer="35" from-port="2" to-layer="40" to-port="0" />
		<edge from-layer="35" from-port="2" to-layer="39" to-port="1" />
		<edge from-layer="35" from-port="2" to-layer="36" to-port="1" />
		<edge from-layer="36" from-port="2" to-layer="38" to-port="0" />
		<edge from-layer="37" from-port="0" to-layer="38" to-port="1" />
		<edge from-layer="38" from-port="2" to-layer="39" to-port="0" />
		<edge from-layer="39" from-port="2" to-layer="85" to-port="0" />
		<edge from-layer="39" from-port="2" to-layer="92" to-port="1" />
		<edge from-layer="39" from-port="2" to-layer="40" to-port="1" />
		<edge from-layer="40" from-port="2" to-layer="41" to-port="0" />
		<edge from-layer="40" from-port="2" to-layer="224" to-port="0" />
		<edge from-layer="41" from-port="2" to-layer="43" to-port="0" />
		<edge from-layer="42" from-port="0" to-layer="43" to-port="1" />
		<edge from-layer="43" from-port="2" to-layer="61" to-port="1" />
		<edge from-layer="44" from-port="0" to-layer="61" to-port="2" />
		<edge from-layer="45" from-port="0" to-layer="47" to-port="1" />
		<edge from-layer="46" from-port="0" to-layer="47" to-port="2" />
		<edge from-layer="47" from-port="3" to-layer="52" to-port="0" />
		<edge from-layer="47" from-port="3" to-layer="230" to-port="0" />
		<edge from-layer="47" from-port="3" to-layer="49" to-port="0" />
		<edge from-layer="47" from-port="3" to-layer="57" to-port="1" />
		<edge from-layer="48" from-port="0" to-layer="49" to-port="1" />
		<edge from-layer="49" from-port="2" to-layer="51" to-port="0" />
		<edge from-layer="50" from-port="0" to-layer="51" to-port="1" />
		<edge from-layer="51" from-port="2" to-layer="56" to-port="0" />
		<edge from-layer="51" from-port="2" to-layer="55" to-port="1" />
		<edge from-layer="51" from-port="2" to-layer="52" to-port="1" />
		<edge from-layer="52" from-port="2" to-layer="54" to-port="0" />
		<edge from-layer="53" from-port="0" to-layer="54" to-port="1" />
		<edge from-layer="54" from-port="2" to-layer="55" to-port="0" />
		<edge from-layer="55" from-port="2" to-layer="81" to-port="0" />
		<edge from-layer="55" from-port="2" to-layer="92" to-port="0" />
		<edge from-layer="55" from-port="2" to-layer="56" to-port="1" />
		<edge from-layer="56" from-port="2" to-layer="57" to-port="0" />
		<edge from-layer="56" from-port="2" to-layer="222" to-port="0" />
		<edge from-layer="57" from-port="2" to-layer="59" to-port="0" />
		<edge from-layer="58" from-port="0" to-layer="59" to-port="1" />
		<edge from-layer="59" from-port="2" to-layer="61" to-port="3" />
		<edge from-layer="60" from-port="0" to-layer="61" to-port="4" />
		<edge from-layer="61" from-port="5" to-layer="63" to-port="0" />
		<edge from-layer="62" from-port="0" to-layer="63" to-port="1" />
		<edge from-layer="63" from-port="2" to-layer="68" to-port="0" />
		<edge from-layer="64" from-port="0" to-layer="68" to-port="1" />
		<edge from-layer="65" from-port="0" to-layer="68" to-port="2" />
		<edge from-layer="66" from-port="0" to-layer="68" to-port="3" />
		<edge from-layer="67" from-port="0" to-layer="68" to-port="4" />
		<edge from-layer="68" from-port="5" to-layer="70" to-port="0" />
		<edge from-layer="69" from-port="0" to-layer="70" to-port="1" />
		<edge from-layer="70" from-port="2" to-layer="72" to-port="0" />
		<edge from-layer="71" from-port="0" to-layer="72" to-port="1" />
		<edge from-layer="72" from-port="2" to-layer="74" to-port="0" />
		<edge from-layer="73" from-port="0" to-layer="74" to-port="1" />
		<edge from-layer="74" from-port="3" to-layer="154" to-port="2" />
		<edge from-layer="74" from-port="2" to-layer="154" to-port="1" />
		<edge from-layer="74" from-port="2" to-layer="76" to-port="1" />
		<edge from-layer="74" from-port="3" to-layer="76" to-port="2" />
		<edge from-layer="75" from-port="0" to-layer="76" to-port="3" />
		<edge from-layer="76" from-port="4" to-layer="78" to-port="0" />
		<edge from-layer="77" from-port="0" to-layer="78" to-port="1" />
		<edge from-layer="78" from-port="2" to-layer="88" to-port="0" />
		<edge from-layer="79" from-port="0" to-layer="87" to-port="0" />
		<edge from-layer="80" from-port="0" to-layer="81" to-port="1" />
		<edge from-layer="81" from-port="2" to-layer="87" to-port="1" />
		<edge from-layer="81" from-port="2" to-layer="162" to-port="1" />
		<edge from-layer="81" from-port="2" to-layer="216" to-port="2" />
		<edge from-layer="81" from-port="2" to-layer="100" to-port="1" />
		<edge from-layer="82" from-port="0" to-layer="83" to-port="1" />
		<edge from-layer="83" from-port="2" to-layer="87" to-port="2" />
		<edge from-layer="83" from-port="2" to-layer="216" to-port="1" />
		<edge from-layer="83" from-port="2" to-layer="162" to-port="2" />
		<edge from-layer="84" from-port="0" to-layer="85" to-port="1" />
		<edge from-layer="85" from-port="2" to-layer="100" to-port="2" />
		<edge from-layer="85" from-port="2" to-layer="216" to-port="3" />
		<edge from-layer="85" from-port="2" to-layer="162" to-port="3" />
		<edge from-layer="85" from-port="2" to-layer="87" to-port="3" />
		<edge from-layer="86" from-port="0" to-layer="87" to-port="4" />
		<edge from-layer="87" from-port="5" to-layer="88" to-port="1" />
		<edge from-layer="88" from-port="2" to-layer="90" to-port="0" />
		<edge from-layer="89" from-port="0" to-layer="90" to-port="1" />
		<edge from-layer="90" from-port="2" to-layer="97" to-port="0" />
		<edge from-layer="91" from-port="0" to-layer="96" to-port="0" />
		<edge from-layer="92" from-port="2" to-layer="94" to-port="0" />
		<edge from-layer="93" from-port="0" to-layer="94" to-port="1" />
		<edge from-layer="94" from-port="2" to-layer="96" to-port="1" />
		<edge from-layer="94" from-port="2" to-layer="168" to-port="1" />
		<edge from-layer="95" from-port="0" to-layer="96" to-port="2" />
		<edge from-layer="96" from-port="3" to-layer="97" to-port="1" />
		<edge from-layer="97" from-port="2" to-layer="106" to-port="0" />
		<edge from-layer="98" from-port="0" to-layer="101" to-port="0" />
		<edge from-layer="99" from-port="0" to-layer="100" to-port="0" />
		<edge from-layer="99" from-port="0" to-layer="337" to-port="0" />
		<edge from-layer="100" from-port="3" to-layer="101" to-port="1" />
		<edge from-layer="101" from-port="2" to-layer="103" to-port="0" />
		<edge from-layer="102" from-port="0" to-layer="103" to-port="1" />
		<edge from-layer="103" from-port="2" to-layer="105" to-port="0" />
		<edge from-layer="104" from-port="0" to-layer="105" to-port="1" />
		<edge from-layer="105" from-port="2" to-layer="106" to-port="1" />
		<edge from-layer="106" from-port="2" to-layer="197" to-port="0" />
		<edge from-layer="106" from-port="2" to-layer="110" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="196" to-port="0" />
		<edge from-layer="108" from-port="0" to-layer="117" to-port="0" />
		<edge from-layer="109" from-port="0" to-layer="110" to-port="1" />
		<edge from-layer="110" from-port="2" to-layer="112" to-port="0" />
		<edge from-layer="111" from-port="0" to-layer="112" to-port="1" />
		<edge from-layer="112" from-port="2" to-layer="114" to-port="0" />
		<edge from-layer="113" from-port="0" to-layer="114" to-port="1" />
		<edge from-layer="114" from-port="2" to-layer="116" to-port="0" />
		<edge from-layer="115" from-port="0" to-layer="116" to-port="1" />
		<edge from-layer="116" from-port="2" to-layer="117" to-port="1" />
		<edge from-layer="117" from-port="2" to-layer="119" to-port="0" />
		<edge from-layer="118" from-port="0" to-layer="119" to-port="1" />
		<edge from-layer="119" from-port="2" to-layer="121" to-port="0" />
		<edge from-layer="120" from-port="0" to-layer="121" to-port="1" />
		<edge from-layer="121" from-port="2" to-layer="124" to-port="0" />
		<edge from-layer="122" from-port="0" to-layer="124" to-port="1" />
		<edge from-layer="123" from-port="0" to-layer="124" to-port="2" />
		<edge from-layer="124" from-port="5" to-layer="188" to-port="0" />
		<edge from-layer="124" from-port="4" to-layer="140" to-port="0" />
		<edge from-layer="124" from-port="3" to-layer="126" to-port="0" />
		<edge from-layer="125" from-port="0" to-layer="126" to-port="1" />
		<edge from-layer="126" from-port="2" to-layer="138" to-port="0" />
		<edge from-layer="126" from-port="2" to-layer="128" to-port="0" />
		<edge from-layer="127" from-port="0" to-layer="136" to-port="0" />
		<edge from-layer="128" from-port="1" to-layer="133" to-port="0" />
		<edge from-layer="129" from-port="0" to-layer="133" to-port="1" />
		<edge from-layer="130" from-port="0" to-layer="133" to-port="2" />
		<edge from-layer="131" from-port="0" to-layer="133" to-port="3" />
		<edge from-layer="132" from-port="0" to-layer="133" to-port="4" />
		<edge from-layer="133" from-port="5" to-layer="134" to-port="0" />
		<edge from-layer="134" from-port="1" to-layer="135" to-port="0" />
		<edge from-layer="135" from-port="1" to-layer="136" to-port="1" />
		<edge from-layer="136" from-port="2" to-layer="137" to-port="0" />
		<edge from-layer="137" from-port="1" to-layer="143" to-port="1" />
		<edge from-layer="137" from-port="1" to-layer="138" to-port="1" />
		<edge from-layer="138" from-port="2" to-layer="144" to-port="0" />
		<edge from-layer="139" from-port="0" to-layer="140" to-port="1" />
		<edge from-layer="140" from-port="2" to-layer="142" to-port="0" />
		<edge from-layer="141" from-port="0" to-layer="142" to-port="1" />
		<edge from-layer="142" from-port="2" to-layer="143" to-port="0" />
		<edge from-layer="143" from-port="2" to-layer="144" to-port="1" />
		<edge from-layer="144" from-port="2" to-layer="182" to-port="0" />
		<edge from-layer="145" from-port="0" to-layer="152" to-port="0" />
		<edge from-layer="146" from-port="0" to-layer="150" to-port="1" />
		<edge from-layer="147" from-port="0" to-layer="150" to-port="2" />
		<edge from-layer="148" from-port="0" to-layer="150" to-port="3" />
		<edge from-layer="149" from-port="0" to-layer="150" to-port="4" />
		<edge from-layer="150" from-port="5" to-layer="151" to-port="0" />
		<edge from-layer="151" from-port="1" to-layer="152" to-port="1" />
		<edge from-layer="152" from-port="2" to-layer="154" to-port="0" />
		<edge from-layer="153" from-port="0" to-layer="154" to-port="3" />
		<edge from-layer="154" from-port="4" to-layer="155" to-port="0" />
		<edge from-layer="154" from-port="4" to-layer="159" to-port="0" />
		<edge from-layer="155" from-port="1" to-layer="158" to-port="0" />
		<edge from-layer="156" from-port="0" to-layer="158" to-port="1" />
		<edge from-layer="157" from-port="0" to-layer="158" to-port="2" />
		<edge from-layer="158" from-port="3" to-layer="159" to-port="1" />
		<edge from-layer="159" from-port="2" to-layer="163" to-port="0" />
		<edge from-layer="160" from-port="0" to-layer="162" to-port="0" />
		<edge from-layer="161" from-port="0" to-layer="162" to-port="4" />
		<edge from-layer="162" from-port="5" to-layer="163" to-port="1" />
		<edge from-layer="163" from-port="2" to-layer="165" to-port="0" />
		<edge from-layer="164" from-port="0" to-layer="165" to-port="1" />
		<edge from-layer="165" from-port="2" to-layer="169" to-port="0" />
		<edge from-layer="166" from-port="0" to-layer="168" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="168" to-port="2" />
		<edge from-layer="168" from-port="3" to-layer="169" to-port="1" />
		<edge from-layer="169" from-port="2" to-layer="172" to-port="0" />
		<edge from-layer="170" from-port="0" to-layer="629" to-port="1" />
		<edge from-layer="170" from-port="0" to-layer="614" to-port="1" />
		<edge from-layer="170" from-port="0" to-layer="408" to-port="1" />
		<edge from-layer="170" from-port="0" to-layer="172" to-port="1" />
		<edge from-layer="170" from-port="0" to-layer="602" to-port="1" />
		<edge from-layer="170" from-port="0" to-layer="579" to-port="1" />
		<edge from-layer="171" from-port="0" to-layer="172" to-port="2" />
		<edge from-layer="172" from-port="3" to-layer="174" to-port="0" />
		<edge from-layer="173" from-port="0" to-layer="174" to-port="1" />
		<edge from-layer="174" from-port="2" to-layer="176" to-port="0" />
		<edge from-layer="175" from-port="0" to-layer="176" to-port="1" />
		<edge from-layer="176" from-port="2" to-layer="178" to-port="0" />
		<edge from-layer="177" from-port="0" to-layer="178" to-port="1" />
		<edge from-layer="178" from-port="2" to-layer="181" to-port="0" />
		<edge from-layer="179" from-port="0" to-layer="181" to-port="1" />
		<edge from-layer="180" from-port="0" to-layer="181" to-port="2" />
		<edge from-layer="181" from-port="3" to-layer="182" to-port="1" />
		<edge from-layer="182" from-port="2" to-layer="183" to-port="0" />
		<edge from-layer="183" from-port="1" to-layer="186" to-port="2" />
		<edge from-layer="183" from-port="1" to-layer="184" to-port="0" />
		<edge from-layer="184" from-port="1" to-layer="186" to-port="0" />
		<edge from-layer="185" from-port="0" to-layer="186" to-port="1" />
		<edge from-layer="186" from-port="3" to-layer="189" to-port="0" />
		<edge from-layer="187" from-port="0" to-layer="188" to-port="1" />
		<edge from-layer="188" from-port="2" to-layer="189" to-port="1" />
		<edge from-layer="189" from-port="2" to-layer="191" to-port="0" />
		<edge from-layer="190" from-port="0" to-layer="191" to-port="1" />
		<edge from-layer="191" from-port="2" to-layer="193" to-port="0" />
		<edge from-layer="192" from-port="0" to-layer="193" to-port="1" />
		<edge from-layer="193" from-port="2" to-layer="195" to-port="0" />
		<edge from-layer="194" from-port="0" to-layer="195" to-port="1" />
		<edge from-layer="195" from-port="2" to-layer="196" to-port="1" />
		<edge from-layer="196" from-port="2" to-layer="197" to-port="1" />
		<edge from-layer="197" from-port="2" to-layer="213" to-port="0" />
		<edge from-layer="197" from-port="2" to-layer="201" to-port="0" />
		<edge from-layer="198" from-port="0" to-layer="212" to-port="0" />
		<edge from-layer="199" from-port="0" to-layer="208" to-port="0" />
		<edge from-layer="200" from-port="0" to-layer="201" to-port="1" />
		<edge from-layer="201" from-port="2" to-layer="203" to-port="0" />
		<edge from-layer="202" from-port="0" to-layer="203" to-port="1" />
		<edge from-layer="203" from-port="2" to-layer="205" to-port="0" />
		<edge from-layer="204" from-port="0" to-layer="205" to-port="1" />
		<edge from-layer="205" from-port="2" to-layer="207" to-port="0" />
		<edge from-layer="206" from-port="0" to-layer="207" to-port="1" />
		<edge from-layer="207" from-port="2" to-layer="208" to-port="1" />
		<edge from-layer="208" from-port="2" to-layer="209" to-port="0" />
		<edge from-layer="209" from-port="1" to-layer="211" to-port="0" />
		<edge from-layer="210" from-port="0" to-layer="211" to-port="1" />
		<edge from-layer="211" from-port="2" to-layer="212" to-port="1" />
		<edge from-layer="212" from-port="2" to-layer="213" to-port="1" />
		<edge from-layer="213" from-port="2" to-layer="217" to-port="0" />
		<edge from-layer="214" from-port="0" to-layer="216" to-port="0" />
		<edge from-layer="215" from-port="0" to-layer="216" to-port="4" />
		<edge from-layer="216" from-port="5" to-layer="217" to-port="1" />
		<edge from-layer="217" from-port="2" to-layer="219" to-port="0" />
		<edge from-layer="218" from-port="0" to-layer="219" to-port="1" />
		<edge from-layer="219" from-port="2" to-layer="227" to-port="0" />
		<edge from-layer="220" from-port="0" to-layer="226" to-port="0" />
		<edge from-layer="221" from-port="0" to-layer="222" to-port="1" />
		<edge from-layer="222" from-port="2" to-layer="226" to-port="1" />
		<edge from-layer="223" from-port="0" to-layer="224" to-port="1" />
		<edge from-layer="224" from-port="2" to-layer="226" to-port="2" />
		<edge from-layer="225" from-port="0" to-layer="226" to-port="3" />
		<edge from-layer="226" from-port="4" to-layer="227" to-port="1" />
		<edge from-layer="227" from-port="2" to-layer="236" to-port="0" />
		<edge from-layer="228" from-port="0" to-layer="236" to-port="1" />
		<edge from-layer="229" from-port="0" to-layer="230" to-port="1" />
		<edge from-layer="230" from-port="2" to-layer="233" to-port="0" />
		<edge from-layer="231" from-port="0" to-layer="232" to-port="1" />
		<edge from-layer="232" from-port="2" to-layer="233" to-port="1" />
		<edge from-layer="233" from-port="2" to-layer="236" to-port="2" />
		<edge from-layer="234" from-port="0" to-layer="236" to-port="3" />
		<edge from-layer="235" from-port="0" to-layer="236" to-port="4" />
		<edge from-layer="236" from-port="5" to-layer="238" to-port="0" />
		<edge from-layer="237" from-port="0" to-layer="238" to-port="1" />
		<edge from-layer="238" from-port="2" to-layer="244" to-port="0" />
		<edge from-layer="239" from-port="0" to-layer="240" to-port="1" />
		<edge from-layer="240" from-port="2" to-layer="242" to-port="0" />
		<edge from-layer="241" from-port="0" to-layer="242" to-port="1" />
		<edge from-layer="242" from-port="2" to-layer="243" to-port="0" />
		<edge from-layer="243" from-port="1" to-layer="244" to-port="1" />
		<edge from-layer="244" from-port="2" to-layer="246" to-port="0" />
		<edge from-layer="245" from-port="0" to-layer="246" to-port="1" />
		<edge from-layer="246" from-port="2" to-layer="248" to-port="0" />
		<edge from-layer="247" from-port="0" to-layer="248" to-port="1" />
		<edge from-layer="248" from-port="2" to-layer="249" to-port="0" />
		<edge from-layer="249" from-port="1" to-layer="476" to-port="0" />
		<edge from-layer="249" from-port="1" to-layer="670" to-port="0" />
		<edge from-layer="249" from-port="1" to-layer="251" to-port="0" />
		<edge from-layer="249" from-port="1" to-layer="745" to-port="0" />
		<edge from-layer="250" from-port="0" to-layer="251" to-port="1" />
		<edge from-layer="251" from-port="2" to-layer="253" to-port="0" />
		<edge from-layer="252" from-port="0" to-layer="253" to-port="1" />
		<edge from-layer="253" from-port="2" to-layer="254" to-port="0" />
		<edge from-layer="254" from-port="1" to-layer="256" to-port="0" />
		<edge from-layer="255" from-port="0" to-layer="256" to-port="1" />
		<edge from-layer="256" from-port="2" to-layer="258" to-port="0" />
		<edge from-layer="257" from-port="0" to-layer="258" to-port="1" />
		<edge from-layer="258" from-port="2" to-layer="259" to-port="0" />
		<edge from-layer="259" from-port="1" to-layer="261" to-port="0" />
		<edge from-layer="260" from-port="0" to-layer="261" to-port="1" />
		<edge from-layer="261" from-port="2" to-layer="263" to-port="0" />
		<edge from-layer="262" from-port="0" to-layer="263" to-port="1" />
		<edge from-layer="263" from-port="2" to-layer="264" to-port="0" />
		<edge from-layer="264" from-port="1" to-layer="387" to-port="0" />
		<edge from-layer="264" from-port="1" to-layer="314" to-port="0" />
		<edge from-layer="264" from-port="1" to-layer="266" to-port="0" />
		<edge from-layer="265" from-port="0" to-layer="299" to-port="0" />
		<edge from-layer="266" from-port="1" to-layer="269" to-port="0" />
		<edge from-layer="266" from-port="1" to-layer="285" to-port="0" />
		<edge from-layer="267" from-port="0" to-layer="269" to-port="1" />
		<edge from-layer="268" from-port="0" to-layer="269" to-port="2" />
		<edge from-layer="269" from-port="3" to-layer="279" to-port="1" />
		<edge from-layer="269" from-port="3" to-layer="271" to-port="0" />
		<edge from-layer="269" from-port="3" to-layer="468" to-port="0" />
		<edge from-layer="269" from-port="3" to-layer="274" to-port="0" />
		<edge from-layer="270" from-port="0" to-layer="271" to-port="1" />
		<edge from-layer="271" from-port="2" to-layer="273" to-port="0" />
		<edge from-layer="272" from-port="0" to-layer="273" to-port="1" />
		<edge from-layer="273" from-port="2" to-layer="321" to-port="0" />
		<edge from-layer="273" from-port="2" to-layer="274" to-port="1" />
		<edge from-layer="273" from-port="2" to-layer="277" to-port="1" />
		<edge from-layer="273" from-port="2" to-layer="278" to-port="0" />
		<edge from-layer="274" from-port="2" to-layer="276" to-port="0" />
		<edge from-layer="275" from-port="0" to-layer="276" to-port="1" />
		<edge from-layer="276" from-port="2" to-layer="277" to-port="0" />
		<edge from-layer="277" from-port="2" to-layer="330" to-port="1" />
		<edge from-layer="277" from-port="2" to-layer="323" to-port="0" />
		<edge from-layer="277" from-port="2" to-layer="278" to-port="1" />
		<edge from-layer="278" from-port="2" to-layer="279" to-port="0" />
		<edge from-layer="278" from-port="2" to-layer="460" to-port="0" />
		<edge from-layer="279" from-port="2" to-layer="281" to-port="0" />
		<edge from-layer="280" from-port="0" to-layer="281" to-port="1" />
		<edge from-layer="281" from-port="2" to-layer="299" to-port="1" />
		<edge from-layer="282" from-port="0" to-layer="299" to-port="2" />
		<edge from-layer="283" from-port="0" to-layer="285" to-port="1" />
		<edge from-layer="284" from-port="0" to-layer="285" to-port="2" />
		<edge from-layer="285" from-port="3" to-layer="295" to-port="1" />
		<edge from-layer="285" from-port="3" to-layer="290" to-port="0" />
		<edge from-layer="285" from-port="3" to-layer="466" to-port="0" />
		<edge from-layer="285" from-port="3" to-layer="287" to-port="0" />
		<edge from-layer="286" from-port="0" to-layer="287" to-port="1" />
		<edge from-layer="287" from-port="2" to-layer="289" to-port="0" />
		<edge from-layer="288" from-port="0" to-layer="289" to-port="1" />
		<edge from-layer="289" from-port="2" to-layer="294" to-port="0" />
		<edge from-layer="289" from-port="2" to-layer="290" to-port="1" />
		<edge from-layer="289" from-port="2" to-layer="293" to-port="1" />
		<edge from-layer="290" from-port="2" to-layer="292" to-port="0" />
		<edge from-layer="291" from-port="0" to-layer="292" to-port="1" />
		<edge from-layer="292" from-port="2" to-layer="293" to-port="0" />
		<edge from-layer="293" from-port="2" to-layer="330" to-port="0" />
		<edge from-layer="293" from-port="2" to-layer="319" to-port="0" />
		<edge from-layer="293" from-port="2" to-layer="294" to-port="1" />
		<edge from-layer="294" from-port="2" to-layer="458" to-port="0" />
		<edge from-layer="294" from-port="2" to-layer="295" to-port="0" />
		<edge from-layer="295" from-port="2" to-layer="297" to-port="0" />
		<edge from-layer="296" from-port="0" to-layer="297" to-port="1" />
		<edge from-layer="297" from-port="2" to-layer="299" to-port="3" />
		<edge from-layer="298" from-port="0" to-layer="299" to-port="4" />
		<edge from-layer="299" from-port="5" to-layer="301" to-port="0" />
		<edge from-layer="300" from-port="0" to-layer="301" to-port="1" />
		<edge from-layer="301" from-port="2" to-layer="306" to-port="0" />
		<edge from-layer="302" from-port="0" to-layer="306" to-port="1" />
		<edge from-layer="303" from-port="0" to-layer="306" to-port="2" />
		<edge from-layer="304" from-port="0" to-layer="306" to-port="3" />
		<edge from-layer="305" from-port="0" to-layer="306" to-port="4" />
		<edge from-layer="306" from-port="5" to-layer="308" to-port="0" />
		<edge from-layer="307" from-port="0" to-layer="308" to-port="1" />
		<edge from-layer="308" from-port="2" to-layer="310" to-port="0" />
		<edge from-layer="309" from-port="0" to-layer="310" to-port="1" />
		<edge from-layer="310" from-port="2" to-layer="312" to-port="0" />
		<edge from-layer="311" from-port="0" to-layer="312" to-port="1" />
		<edge from-layer="312" from-port="2" to-layer="314" to-port="1" />
		<edge from-layer="312" from-port="3" to-layer="391" to-port="2" />
		<edge from-layer="312" from-port="3" to-layer="314" to-port="2" />
		<edge from-layer="312" from-port="2" to-layer="391" to-port="1" />
		<edge from-layer="313" from-port="0" to-layer="314" to-port="3" />
		<edge from-layer="314" from-port="4" to-layer="316" to-port="0" />
		<edge from-layer="315" from-port="0" to-layer="316" to-port="1" />
		<edge from-layer="316" from-port="2" to-layer="326" to-port="0" />
		<edge from-layer="317" from-port="0" to-layer="325" to-port="0" />
		<edge from-layer="318" from-port="0" to-layer="319" to-port="1" />
		<edge from-layer="319" from-port="2" to-layer="325" to-port="1" />
		<edge from-layer="319" from-port="2" to-layer="452" to-port="2" />
		<edge from-layer="319" from-port="2" to-layer="399" to-port="1" />
		<edge from-layer="319" from-port="2" to-layer="337" to-port="1" />
		<edge from-layer="320" from-port="0" to-layer="321" to-port="1" />
		<edge from-layer="321" from-port="2" to-layer="452" to-port="1" />
		<edge from-layer="321" from-port="2" to-layer="399" to-port="2" />
		<edge from-layer="321" from-port="2" to-layer="325" to-port="2" />
		<edge from-layer="322" from-port="0" to-layer="323" to-port="1" />
		<edge from-layer="323" from-port="2" to-layer="325" to-port="3" />
		<edge from-layer="323" from-port="2" to-layer="399" to-port="3" />
		<edge from-layer="323" from-port="2" to-layer="452" to-port="3" />
		<edge from-layer="323" from-port="2" to-layer="337" to-port="2" />
		<edge from-layer="324" from-port="0" to-layer="325" to-port="4" />
		<edge from-layer="325" from-port="5" to-layer="326" to-port="1" />
		<edge from-layer="326" from-port="2" to-layer="328" to-port="0" />
		<edge from-layer="327" from-port="0" to-layer="328" to-port="1" />
		<edge from-layer="328" from-port="2" to-layer="335" to-port="0" />
		<edge from-layer="329" from-port="0" to-layer="334" to-port="0" />
		<edge from-layer="330" from-port="2" to-layer="332" to-port="0" />
		<edge from-layer="331" from-port="0" to-layer="332" to-port="1" />
		<edge from-layer="332" from-port="2" to-layer="405" to-port="1" />
		<edge from-layer="332" from-port="2" to-layer="334" to-port="1" />
		<edge from-layer="333" from-port="0" to-layer="334" to-port="2" />
		<edge from-layer="334" from-port="3" to-layer="335" to-port="1" />
		<edge from-layer="335" from-port="2" to-layer="343" to-port="0" />
		<edge from-layer="336" from-port="0" to-layer="338" to-port="0" />
		<edge from-layer="337" from-port="3" to-layer="338" to-port="1" />
		<edge from-layer="338" from-port="2" to-layer="340" to-port="0" />
		<edge from-layer="339" from-port="0" to-layer="340" to-port="1" />
		<edge from-layer="340" from-port="2" to-layer="342" to-port="0" />
		<edge from-layer="341" from-port="0" to-layer="342" to-port="1" />
		<edge from-layer="342" from-port="2" to-layer="343" to-port="1" />
		<edge from-layer="343" from-port="2" to-layer="433" to-port="0" />
		<edge from-layer="343" from-port="2" to-layer="347" to-port="0" />
		<edge from-layer="344" from-port="0" to-layer="432" to-port="0" />
		<edge from-layer="345" from-port="0" to-layer="354" to-port="0" />
		<edge from-layer="346" from-port="0" to-layer="347" to-port="1" />
		<edge from-layer="347" from-port="2" to-layer="349" to-port="0" />
		<edge from-layer="348" from-port="0" to-layer="349" to-port="1" />
		<edge from-layer="349" from-port="2" to-layer="351" to-port="0" />
		<edge from-layer="350" from-port="0" to-layer="351" to-port="1" />
		<edge from-layer="351" from-port="2" to-layer="353" to-port="0" />
		<edge from-layer="352" from-port="0" to-layer="353" to-port="1" />
		<edge from-layer="353" from-port="2" to-layer="354" to-port="1" />
		<edge from-layer="354" from-port="2" to-layer="356" to-port="0" />
		<edge from-layer="355" from-port="0" to-layer="356" to-port="1" />
		<edge from-layer="356" from-port="2" to-layer="358" to-port="0" />
		<edge from-layer="357" from-port="0" to-layer="358" to-port="1" />
		<edge from-layer="358" from-port="2" to-layer="361" to-port="0" />
		<edge from-layer="359" from-port="0" to-layer="361" to-port="1" />
		<edge from-layer="360" from-port="0" to-layer="361" to-port="2" />
		<edge from-layer="361" from-port="3" to-layer="363" to-port="0" />
		<edge from-layer="361" from-port="5" to-layer="424" to-port="0" />
		<edge from-layer="361" from-port="4" to-layer="377" to-port="0" />
		<edge from-layer="362" from-port="0" to-layer="363" to-port="1" />
		<edge from-layer="363" from-port="2" to-layer="375" to-port="0" />
		<edge from-layer="363" from-port="2" to-layer="365" to-port="0" />
		<edge from-layer="364" from-port="0" to-layer="373" to-port="0" />
		<edge from-layer="365" from-port="1" to-layer="370" to-port="0" />
		<edge from-layer="366" from-port="0" to-layer="370" to-port="1" />
		<edge from-layer="367" from-port="0" to-layer="370" to-port="2" />
		<edge from-layer="368" from-port="0" to-layer="370" to-port="3" />
		<edge from-layer="369" from-port="0" to-layer="370" to-port="4" />
		<edge from-layer="370" from-port="5" to-layer="371" to-port="0" />
		<edge from-layer="371" from-port="1" to-layer="372" to-port="0" />
		<edge from-layer="372" from-port="1" to-layer="373" to-port="1" />
		<edge from-layer="373" from-port="2" to-layer="374" to-port="0" />
		<edge from-layer="374" from-port="1" to-layer="375" to-port="1" />
		<edge from-layer="374" from-port="1" to-layer="380" to-port="1" />
		<edge from-layer="375" from-port="2" to-layer="381" to-port="0" />
		<edge from-layer="376" from-port="0" to-layer="377" to-port="1" />
		<edge from-layer="377" from-port="2" to-layer="379" to-port="0" />
		<edge from-layer="378" from-port="0" to-layer="379" to-port="1" />
		<edge from-layer="379" from-port="2" to-layer="380" to-port="0" />
		<edge from-layer="380" from-port="2" to-layer="381" to-port="1" />
		<edge from-layer="381" from-port="2" to-layer="418" to-port="0" />
		<edge from-layer="382" from-port="0" to-layer="389" to-port="0" />
		<edge from-layer="383" from-port="0" to-layer="387" to-port="1" />
		<edge from-layer="384" from-port="0" to-layer="387" to-port="2" />
		<edge from-layer="385" from-port="0" to-layer="387" to-port="3" />
		<edge from-layer="386" from-port="0" to-layer="387" to-port="4" />
		<edge from-layer="387" from-port="5" to-layer="388" to-port="0" />
		<edge from-layer="388" from-port="1" to-layer="389" to-port="1" />
		<edge from-layer="389" from-port="2" to-layer="391" to-port="0" />
		<edge from-layer="390" from-port="0" to-layer="391" to-port="3" />
		<edge from-layer="391" from-port="4" to-layer="392" to-port="0" />
		<edge from-layer="391" from-port="4" to-layer="396" to-port="0" />
		<edge from-layer="392" from-port="1" to-layer="395" to-port="0" />
		<edge from-layer="393" from-port="0" to-layer="395" to-port="1" />
		<edge from-layer="394" from-port="0" to-layer="395" to-port="2" />
		<edge from-layer="395" from-port="3" to-layer="396" to-port="1" />
		<edge from-layer="396" from-port="2" to-layer="400" to-port="0" />
		<edge from-layer="397" from-port="0" to-layer="399" to-port="0" />
		<edge from-layer="398" from-port="0" to-layer="399" to-port="4" />
		<edge from-layer="399" from-port="5" to-layer="400" to-port="1" />
		<edge from-layer="400" from-port="2" to-layer="402" to-port="0" />
		<edge from-layer="401" from-port="0" to-layer="402" to-port="1" />
		<edge from-layer="402" from-port="2" to-layer="406" to-port="0" />
		<edge from-layer="403" from-port="0" to-layer="405" to-port="0" />
		<edge from-layer="404" from-port="0" to-layer="405" to-port="2" />
		<edge from-layer="405" from-port="3" to-layer="406" to-port="1" />
		<edge from-layer="406" from-port="2" to-layer="408" to-port="0" />
		<edge from-layer="407" from-port="0" to-layer="408" to-port="2" />
		<edge from-layer="408" from-port="3" to-layer="410" to-port="0" />
		<edge from-layer="409" from-port="0" to-layer="410" to-port="1" />
		<edge from-layer="410" from-port="2" to-layer="412" to-port="0" />
		<edge from-layer="411" from-port="0" to-layer="412" to-port="1" />
		<edge from-layer="412" from-port="2" to-layer="414" to-port="0" />
		<edge from-layer="413" from-port="0" to-layer="414" to-port="1" />
		<edge from-layer="414" from-port="2" to-layer="417" to-port="0" />
		<edge from-layer="415" from-port="0" to-layer="417" to-port="1" />
		<edge from-layer="416" from-port="0" to-layer="417" to-port="2" />
		<edge from-layer="417" from-port="3" to-layer="418" to-port="1" />
		<edge from-layer="418" from-port="2" to-layer="419" to-port="0" />
		<edge from-layer="419" from-port="1" to-layer="420" to-port="0" />
		<edge from-layer="419" from-port="1" to-layer="422" to-port="2" />
		<edge from-layer="420" from-port="1" to-layer="422" to-port="0" />
		<edge from-layer="421" from-port="0" to-layer="422" to-port="1" />
		<edge from-layer="422" from-port="3" to-layer="425" to-port="0" />
		<edge from-layer="423" from-port="0" to-layer="424" to-port="1" />
		<edge from-layer="424" from-port="2" to-layer="425" to-port="1" />
		<edge from-layer="425" from-port="2" to-layer="427" to-port="0" />
		<edge from-layer="426" from-port="0" to-layer="427" to-port="1" />
		<edge from-layer="427" from-port="2" to-layer="429" to-port="0" />
		<edge from-layer="428" from-port="0" to-layer="429" to-port="1" />
		<edge from-layer="429" from-port="2" to-layer="431" to-port="0" />
		<edge from-layer="430" from-port="0" to-layer="431" to-port="1" />
		<edge from-layer="431" from-port="2" to-layer="432" to-port="1" />
		<edge from-layer="432" from-port="2" to-layer="433" to-port="1" />
		<edge from-layer="433" from-port="2" to-layer="449" to-port="0" />
		<edge from-layer="433" from-port="2" to-layer="437" to-port="0" />
		<edge from-layer="434" from-port="0" to-layer="448" to-port="0" />
		<edge from-layer="435" from-port="0" to-layer="444" to-port="0" />
		<edge from-layer="436" from-port="0" to-layer="437" to-port="1" />
		<edge from-layer="437" from-port="2" to-layer="439" to-port="0" />
		<edge from-layer="438" from-port="0" to-layer="439" to-port="1" />
		<edge from-layer="439" from-port="2" to-layer="441" to-port="0" />
		<edge from-layer="440" from-port="0" to-layer="441" to-port="1" />
		<edge from-layer="441" from-port="2" to-layer="443" to-port="0" />
		<edge from-layer="442" from-port="0" to-layer="443" to-port="1" />
		<edge from-layer="443" from-port="2" to-layer="444" to-port="1" />
		<edge from-layer="444" from-port="2" to-layer="445" to-port="0" />
		<edge from-layer="445" from-port="1" to-layer="447" to-port="0" />
		<edge from-layer="446" from-port="0" to-layer="447" to-port="1" />
		<edge from-layer="447" from-port="2" to-layer="448" to-port="1" />
		<edge from-layer="448" from-port="2" to-layer="449" to-port="1" />
		<edge from-layer="449" from-port="2" to-layer="453" to-port="0" />
		<edge from-layer="450" from-port="0" to-layer="452" to-port="0" />
		<edge from-layer="451" from-port="0" to-layer="452" to-port="4" />
		<edge from-layer="452" from-port="5" to-layer="453" to-port="1" />
		<edge from-layer="453" from-port="2" to-layer="455" to-port="0" />
		<edge from-layer="454" from-port="0" to-layer="455" to-port="1" />
		<edge from-layer="455" from-port="2" to-layer="463" to-port="0" />
		<edge from-layer="456" from-port="0" to-layer="462" to-port="0" />
		<edge from-layer="457" from-port="0" to-layer="458" to-port="1" />
		<edge from-layer="458" from-port="2" to-layer="462" to-port="1" />
		<edge from-layer="459" from-port="0" to-layer="460" to-port="1" />
		<edge from-layer="460" from-port="2" to-layer="462" to-port="2" />
		<edge from-layer="461" from-port="0" to-layer="462" to-port="3" />
		<edge from-layer="462" from-port="4" to-layer="463" to-port="1" />
		<edge from-layer="463" from-port="2" to-layer="472" to-port="0" />
		<edge from-layer="464" from-port="0" to-layer="472" to-port="1" />
		<edge from-layer="465" from-port="0" to-layer="466" to-port="1" />
		<edge from-layer="466" from-port="2" to-layer="469" to-port="0" />
		<edge from-layer="467" from-port="0" to-layer="468" to-port="1" />
		<edge from-layer="468" from-port="2" to-layer="469" to-port="1" />
		<edge from-layer="469" from-port="2" to-layer="472" to-port="2" />
		<edge from-layer="470" from-port="0" to-layer="472" to-port="3" />
		<edge from-layer="471" from-port="0" to-layer="472" to-port="4" />
		<edge from-layer="472" from-port="5" to-layer="474" to-port="0" />
		<edge from-layer="473" from-port="0" to-layer="474" to-port="1" />
		<edge from-layer="474" from-port="2" to-layer="480" to-port="0" />
		<edge from-layer="475" from-port="0" to-layer="476" to-port="1" />
		<edge from-layer="476" from-port="2" to-layer="478" to-port="0" />
		<edge from-layer="477" from-port="0" to-layer="478" to-port="1" />
		<edge from-layer="478" from-port="2" to-layer="479" to-port="0" />
		<edge from-layer="479" from-port="1" to-layer="480" to-port="1" />
		<edge from-layer="480" from-port="2" to-layer="482" to-port="0" />
		<edge from-layer="481" from-port="0" to-layer="482" to-port="1" />
		<edge from-layer="482" from-port="2" to-layer="484" to-port="0" />
		<edge from-layer="483" from-port="0" to-layer="484" to-port="1" />
		<edge from-layer="484" from-port="2" to-layer="485" to-port="0" />
		<edge from-layer="485" from-port="1" to-layer="487" to-port="0" />
		<edge from-layer="485" from-port="1" to-layer="500" to-port="0" />
		<edge from-layer="486" from-port="0" to-layer="487" to-port="1" />
		<edge from-layer="487" from-port="2" to-layer="525" to-port="0" />
		<edge from-layer="487" from-port="2" to-layer="497" to-port="0" />
		<edge from-layer="487" from-port="2" to-layer="488" to-port="0" />
		<edge from-layer="488" from-port="1" to-layer="492" to-port="0" />
		<edge from-layer="489" from-port="0" to-layer="492" to-port="1" />
		<edge from-layer="490" from-port="0" to-layer="492" to-port="2" />
		<edge from-layer="491" from-port="0" to-layer="492" to-port="3" />
		<edge from-layer="492" from-port="4" to-layer="494" to-port="0" />
		<edge from-layer="493" from-port="0" to-layer="494" to-port="1" />
		<edge from-layer="494" from-port="2" to-layer="496" to-port="0" />
		<edge from-layer="495" from-port="0" to-layer="496" to-port="1" />
		<edge from-layer="496" from-port="2" to-layer="497" to-port="1" />
		<edge from-layer="497" from-port="2" to-layer="635" to-port="0" />
		<edge from-layer="498" from-port="0" to-layer="612" to-port="0" />
		<edge from-layer="499" from-port="0" to-layer="505" to-port="0" />
		<edge from-layer="500" from-port="1" to-layer="503" to-port="0" />
		<edge from-layer="500" from-port="1" to-layer="512" to-port="0" />
		<edge from-layer="501" from-port="0" to-layer="503" to-port="1" />
		<edge from-layer="502" from-port="0" to-layer="503" to-port="2" />
		<edge from-layer="503" from-port="3" to-layer="509" to-port="0" />
		<edge from-layer="503" from-port="3" to-layer="615" to-port="1" />
		<edge from-layer="503" from-port="3" to-layer="505" to-port="1" />
		<edge from-layer="504" from-port="0" to-layer="505" to-port="2" />
		<edge from-layer="505" from-port="3" to-layer="507" to-port="0" />
		<edge from-layer="506" from-port="0" to-layer="507" to-port="1" />
		<edge from-layer="507" from-port="2" to-layer="517" to-port="0" />
		<edge from-layer="508" from-port="0" to-layer="509" to-port="1" />
		<edge from-layer="509" from-port="2" to-layer="516" to-port="0" />
		<edge from-layer="510" from-port="0" to-layer="512" to-port="1" />
		<edge from-layer="511" from-port="0" to-layer="512" to-port="2" />
		<edge from-layer="512" from-port="3" to-layer="624" to-port="1" />
		<edge from-layer="512" from-port="3" to-layer="544" to-port="1" />
		<edge from-layer="512" from-port="3" to-layer="514" to-port="0" />
		<edge from-layer="513" from-port="0" to-layer="514" to-port="1" />
		<edge from-layer="514" from-port="2" to-layer="546" to-port="1" />
		<edge from-layer="514" from-port="2" to-layer="516" to-port="1" />
		<edge from-layer="515" from-port="0" to-layer="516" to-port="2" />
		<edge from-layer="516" from-port="3" to-layer="548" to-port="1" />
		<edge from-layer="516" from-port="3" to-layer="517" to-port="1" />
		<edge from-layer="516" from-port="3" to-layer="537" to-port="1" />
		<edge from-layer="517" from-port="2" to-layer="541" to-port="0" />
		<edge from-layer="517" from-port="2" to-layer="519" to-port="0" />
		<edge from-layer="518" from-port="0" to-layer="519" to-port="1" />
		<edge from-layer="519" from-port="2" to-layer="521" to-port="0" />
		<edge from-layer="520" from-port="0" to-layer="521" to-port="1" />
		<edge from-layer="521" from-port="2" to-layer="551" to-port="0" />
		<edge from-layer="522" from-port="0" to-layer="534" to-port="0" />
		<edge from-layer="523" from-port="0" to-layer="526" to-port="0" />
		<edge from-layer="524" from-port="0" to-layer="525" to-port="1" />
		<edge from-layer="525" from-port="2" to-layer="526" to-port="1" />
		<edge from-layer="526" from-port="2" to-layer="528" to-port="0" />
		<edge from-layer="527" from-port="0" to-layer="528" to-port="1" />
		<edge from-layer="528" from-port="2" to-layer="567" to-port="0" />
		<edge from-layer="528" from-port="2" to-layer="529" to-port="0" />
		<edge from-layer="529" from-port="1" to-layer="532" to-port="0" />
		<edge from-layer="530" from-port="0" to-layer="532" to-port="1" />
		<edge from-layer="531" from-port="0" to-layer="532" to-port="2" />
		<edge from-layer="532" from-port="3" to-layer="534" to-port="1" />
		<edge from-layer="533" from-port="0" to-layer="534" to-port="2" />
		<edge from-layer="534" from-port="3" to-layer="536" to-port="0" />
		<edge from-layer="535" from-port="0" to-layer="536" to-port="1" />
		<edge from-layer="536" from-port="2" to-layer="537" to-port="0" />
		<edge from-layer="537" from-port="2" to-layer="539" to-port="0" />
		<edge from-layer="538" from-port="0" to-layer="539" to-port="1" />
		<edge from-layer="539" from-port="2" to-layer="551" to-port="1" />
		<edge from-layer="540" from-port="0" to-layer="541" to-port="1" />
		<edge from-layer="541" from-port="2" to-layer="551" to-port="2" />
		<edge from-layer="542" from-port="0" to-layer="544" to-port="0" />
		<edge from-layer="543" from-port="0" to-layer="544" to-port="2" />
		<edge from-layer="544" from-port="3" to-layer="547" to-port="0" />
		<edge from-layer="545" from-port="0" to-layer="546" to-port="2" />
		<edge from-layer="545" from-port="0" to-layer="546" to-port="0" />
		<edge from-layer="546" from-port="3" to-layer="547" to-port="1" />
		<edge from-layer="547" from-port="2" to-layer="548" to-port="0" />
		<edge from-layer="548" from-port="2" to-layer="550" to-port="0" />
		<edge from-layer="549" from-port="0" to-layer="550" to-port="1" />
		<edge from-layer="550" from-port="2" to-layer="551" to-port="3" />
		<edge from-layer="551" from-port="4" to-layer="553" to-port="0" />
		<edge from-layer="552" from-port="0" to-layer="553" to-port="1" />
		<edge from-layer="553" from-port="2" to-layer="579" to-port="0" />
		<edge from-layer="553" from-port="2" to-layer="620" to-port="0" />
		<edge from-layer="553" from-port="2" to-layer="593" to-port="0" />
		<edge from-layer="553" from-port="2" to-layer="556" to-port="0" />
		<edge from-layer="553" from-port="2" to-layer="561" to-port="0" />
		<edge from-layer="554" from-port="0" to-layer="626" to-port="1" />
		<edge from-layer="554" from-port="0" to-layer="556" to-port="1" />
		<edge from-layer="555" from-port="0" to-layer="556" to-port="2" />
		<edge from-layer="556" from-port="3" to-layer="558" to-port="0" />
		<edge from-layer="557" from-port="0" to-layer="558" to-port="1" />
		<edge from-layer="558" from-port="2" to-layer="564" to-port="0" />
		<edge from-layer="559" from-port="0" to-layer="617" to-port="1" />
		<edge from-layer="559" from-port="0" to-layer="622" to-port="1" />
		<edge from-layer="559" from-port="0" to-layer="561" to-port="1" />
		<edge from-layer="560" from-port="0" to-layer="561" to-port="2" />
		<edge from-layer="561" from-port="3" to-layer="563" to-port="0" />
		<edge from-layer="562" from-port="0" to-layer="563" to-port="1" />
		<edge from-layer="563" from-port="2" to-layer="564" to-port="1" />
		<edge from-layer="564" from-port="2" to-layer="565" to-port="0" />
		<edge from-layer="565" from-port="1" to-layer="574" to-port="0" />
		<edge from-layer="566" from-port="0" to-layer="567" to-port="1" />
		<edge from-layer="567" from-port="2" to-layer="652" to-port="0" />
		<edge from-layer="567" from-port="2" to-layer="568" to-port="0" />
		<edge from-layer="568" from-port="1" to-layer="571" to-port="0" />
		<edge from-layer="569" from-port="0" to-layer="571" to-port="1" />
		<edge from-layer="570" from-port="0" to-layer="571" to-port="2" />
		<edge from-layer="571" from-port="3" to-layer="573" to-port="0" />
		<edge from-layer="571" from-port="5" to-layer="602" to-port="0" />
		<edge from-layer="571" from-port="4" to-layer="585" to-port="0" />
		<edge from-layer="571" from-port="4" to-layer="585" to-port="1" />
		<edge from-layer="572" from-port="0" to-layer="573" to-port="1" />
		<edge from-layer="573" from-port="2" to-layer="574" to-port="1" />
		<edge from-layer="574" from-port="2" to-layer="576" to-port="0" />
		<edge from-layer="575" from-port="0" to-layer="576" to-port="1" />
		<edge from-layer="576" from-port="2" to-layer="584" to-port="0" />
		<edge from-layer="577" from-port="0" to-layer="581" to-port="0" />
		<edge from-layer="578" from-port="0" to-layer="579" to-port="2" />
		<edge from-layer="579" from-port="3" to-layer="590" to-port="0" />
		<edge from-layer="579" from-port="3" to-layer="581" to-port="1" />
		<edge from-layer="580" from-port="0" to-layer="581" to-port="2" />
		<edge from-layer="581" from-port="3" to-layer="583" to-port="0" />
		<edge from-layer="582" from-port="0" to-layer="583" to-port="1" />
		<edge from-layer="583" from-port="2" to-layer="584" to-port="1" />
		<edge from-layer="584" from-port="2" to-layer="599" to-port="0" />
		<edge from-layer="584" from-port="2" to-layer="598" to-port="0" />
		<edge from-layer="585" from-port="2" to-layer="587" to-port="0" />
		<edge from-layer="586" from-port="0" to-layer="587" to-port="1" />
		<edge from-layer="587" from-port="2" to-layer="597" to-port="0" />
		<edge from-layer="588" from-port="0" to-layer="596" to-port="0" />
		<edge from-layer="589" from-port="0" to-layer="590" to-port="1" />
		<edge from-layer="590" from-port="2" to-layer="594" to-port="0" />
		<edge from-layer="591" from-port="0" to-layer="593" to-port="1" />
		<edge from-layer="592" from-port="0" to-layer="593" to-port="2" />
		<edge from-layer="593" from-port="3" to-layer="594" to-port="1" />
		<edge from-layer="594" from-port="2" to-layer="596" to-port="1" />
		<edge from-layer="595" from-port="0" to-layer="596" to-port="2" />
		<edge from-layer="596" from-port="3" to-layer="597" to-port="1" />
		<edge from-layer="597" from-port="2" to-layer="599" to-port="1" />
		<edge from-layer="597" from-port="2" to-layer="598" to-port="1" />
		<edge from-layer="598" from-port="2" to-layer="600" to-port="0" />
		<edge from-layer="599" from-port="2" to-layer="600" to-port="1" />
		<edge from-layer="600" from-port="2" to-layer="651" to-port="0" />
		<edge from-layer="600" from-port="2" to-layer="642" to-port="0" />
		<edge from-layer="600" from-port="2" to-layer="611" to-port="0" />
		<edge from-layer="601" from-port="0" to-layer="602" to-port="2" />
		<edge from-layer="602" from-port="3" to-layer="787" to-port="0" />
		<edge from-layer="602" from-port="3" to-layer="604" to-port="0" />
		<edge from-layer="603" from-port="0" to-layer="604" to-port="1" />
		<edge from-layer="604" from-port="2" to-layer="611" to-port="1" />
		<edge from-layer="605" from-port="0" to-layer="606" to-port="1" />
		<edge from-layer="606" from-port="2" to-layer="611" to-port="2" />
		<edge from-layer="607" from-port="0" to-layer="608" to-port="1" />
		<edge from-layer="608" from-port="2" to-layer="611" to-port="3" />
		<edge from-layer="609" from-port="0" to-layer="610" to-port="1" />
		<edge from-layer="610" from-port="2" to-layer="611" to-port="4" />
		<edge from-layer="611" from-port="5" to-layer="612" to-port="1" />
		<edge from-layer="612" from-port="2" to-layer="617" to-port="0" />
		<edge from-layer="612" from-port="2" to-layer="614" to-port="0" />
		<edge from-layer="613" from-port="0" to-layer="614" to-port="2" />
		<edge from-layer="614" from-port="3" to-layer="729" to-port="0" />
		<edge from-layer="614" from-port="3" to-layer="656" to-port="0" />
		<edge from-layer="614" from-port="3" to-layer="804" to-port="0" />
		<edge from-layer="614" from-port="3" to-layer="615" to-port="0" />
		<edge from-layer="615" from-port="2" to-layer="623" to-port="0" />
		<edge from-layer="616" from-port="0" to-layer="617" to-port="2" />
		<edge from-layer="617" from-port="3" to-layer="657" to-port="1" />
		<edge from-layer="617" from-port="3" to-layer="618" to-port="0" />
		<edge from-layer="618" from-port="1" to-layer="620" to-port="1" />
		<edge from-layer="619" from-port="0" to-layer="620" to-port="2" />
		<edge from-layer="620" from-port="3" to-layer="622" to-port="0" />
		<edge from-layer="620" from-port="3" to-layer="626" to-port="0" />
		<edge from-layer="620" from-port="3" to-layer="629" to-port="0" />
		<edge from-layer="621" from-port="0" to-layer="622" to-port="2" />
		<edge from-layer="622" from-port="3" to-layer="623" to-port="1" />
		<edge from-layer="623" from-port="2" to-layer="624" to-port="0" />
		<edge from-layer="624" from-port="2" to-layer="627" to-port="0" />
		<edge from-layer="625" from-port="0" to-layer="626" to-port="2" />
		<edge from-layer="626" from-port="3" to-layer="627" to-port="1" />
		<edge from-layer="627" from-port="2" to-layer="633" to-port="0" />
		<edge from-layer="628" from-port="0" to-layer="629" to-port="2" />
		<edge from-layer="629" from-port="3" to-layer="631" to-port="0" />
		<edge from-layer="630" from-port="0" to-layer="631" to-port="1" />
		<edge from-layer="631" from-port="2" to-layer="632" to-port="0" />
		<edge from-layer="632" from-port="1" to-layer="633" to-port="1" />
		<edge from-layer="632" from-port="1" to-layer="639" to-port="0" />
		<edge from-layer="633" from-port="2" to-layer="635" to-port="1" />
		<edge from-layer="634" from-port="0" to-layer="635" to-port="2" />
		<edge from-layer="635" from-port="3" to-layer="637" to-port="0" />
		<edge from-layer="636" from-port="0" to-layer="637" to-port="1" />
		<edge from-layer="637" from-port="2" to-layer="641" to-port="0" />
		<edge from-layer="638" from-port="0" to-layer="639" to-port="1" />
		<edge from-layer="639" from-port="2" to-layer="640" to-port="0" />
		<edge from-layer="640" from-port="1" to-layer="641" to-port="1" />
		<edge from-layer="641" from-port="2" to-layer="759" to-port="0" />
		<edge from-layer="642" from-port="1" to-layer="646" to-port="0" />
		<edge from-layer="643" from-port="0" to-layer="646" to-port="1" />
		<edge from-layer="644" from-port="0" to-layer="646" to-port="2" />
		<edge from-layer="645" from-port="0" to-layer="646" to-port="3" />
		<edge from-layer="646" from-port="4" to-layer="648" to-port="0" />
		<edge from-layer="647" from-port="0" to-layer="648" to-port="1" />
		<edge from-layer="648" from-port="2" to-layer="650" to-port="0" />
		<edge from-layer="649" from-port="0" to-layer="650" to-port="1" />
		<edge from-layer="650" from-port="2" to-layer="651" to-port="1" />
		<edge from-layer="651" from-port="2" to-layer="659" to-port="0" />
		<edge from-layer="652" from-port="1" to-layer="655" to-port="0" />
		<edge from-layer="653" from-port="0" to-layer="655" to-port="1" />
		<edge from-layer="654" from-port="0" to-layer="655" to-port="2" />
		<edge from-layer="655" from-port="3" to-layer="656" to-port="1" />
		<edge from-layer="656" from-port="2" to-layer="657" to-port="0" />
		<edge from-layer="657" from-port="2" to-layer="659" to-port="1" />
		<edge from-layer="657" from-port="2" to-layer="789" to-port="1" />
		<edge from-layer="658" from-port="0" to-layer="659" to-port="2" />
		<edge from-layer="659" from-port="3" to-layer="661" to-port="0" />
		<edge from-layer="659" from-port="3" to-layer="799" to-port="0" />
		<edge from-layer="660" from-port="0" to-layer="661" to-port="1" />
		<edge from-layer="661" from-port="2" to-layer="664" to-port="0" />
		<edge from-layer="662" from-port="0" to-layer="664" to-port="1" />
		<edge from-layer="663" from-port="0" to-layer="664" to-port="2" />
		<edge from-layer="664" from-port="3" to-layer="715" to-port="0" />
		<edge from-layer="664" from-port="5" to-layer="697" to-port="0" />
		<edge from-layer="664" from-port="3" to-layer="696" to-port="0" />
		<edge from-layer="664" from-port="4" to-layer="686" to-port="0" />
		<edge from-layer="664" from-port="6" to-layer="667" to-port="0" />
		<edge from-layer="664" from-port="4" to-layer="666" to-port="0" />
		<edge from-layer="665" from-port="0" to-layer="666" to-port="1" />
		<edge from-layer="666" from-port="2" to-layer="667" to-port="1" />
		<edge from-layer="667" from-port="2" to-layer="668" to-port="0" />
		<edge from-layer="668" from-port="1" to-layer="677" to-port="0" />
		<edge from-layer="669" from-port="0" to-layer="675" to-port="0" />
		<edge from-layer="670" from-port="1" to-layer="673" to-port="0" />
		<edge from-layer="670" from-port="1" to-layer="702" to-port="0" />
		<edge from-layer="671" from-port="0" to-layer="673" to-port="1" />
		<edge from-layer="672" from-port="0" to-layer="673" to-port="2" />
		<edge from-layer="673" from-port="3" to-layer="675" to-port="1" />
		<edge from-layer="674" from-port="0" to-layer="675" to-port="2" />
		<edge from-layer="675" from-port="3" to-layer="676" to-port="0" />
		<edge from-layer="676" from-port="1" to-layer="677" to-port="1" />
		<edge from-layer="676" from-port="1" to-layer="683" to-port="0" />
		<edge from-layer="676" from-port="1" to-layer="687" to-port="1" />
		<edge from-layer="677" from-port="2" to-layer="678" to-port="0" />
		<edge from-layer="678" from-port="1" to-layer="689" to-port="0" />
		<edge from-layer="679" from-port="0" to-layer="683" to-port="1" />
		<edge from-layer="680" from-port="0" to-layer="683" to-port="2" />
		<edge from-layer="681" from-port="0" to-layer="683" to-port="3" />
		<edge from-layer="682" from-port="0" to-layer="683" to-port="4" />
		<edge from-layer="683" from-port="5" to-layer="685" to-port="0" />
		<edge from-layer="684" from-port="0" to-layer="685" to-port="1" />
		<edge from-layer="685" from-port="2" to-layer="686" to-port="1" />
		<edge from-layer="686" from-port="2" to-layer="687" to-port="0" />
		<edge from-layer="687" from-port="2" to-layer="688" to-port="0" />
		<edge from-layer="688" from-port="1" to-layer="689" to-port="1" />
		<edge from-layer="689" from-port="2" to-layer="692" to-port="0" />
		<edge from-layer="689" from-port="2" to-layer="691" to-port="0" />
		<edge from-layer="690" from-port="0" to-layer="691" to-port="1" />
		<edge from-layer="690" from-port="0" to-layer="719" to-port="1" />
		<edge from-layer="691" from-port="2" to-layer="692" to-port="1" />
		<edge from-layer="692" from-port="2" to-layer="694" to-port="0" />
		<edge from-layer="693" from-port="0" to-layer="694" to-port="1" />
		<edge from-layer="694" from-port="2" to-layer="723" to-port="0" />
		<edge from-layer="695" from-port="0" to-layer="696" to-port="1" />
		<edge from-layer="696" from-port="2" to-layer="697" to-port="1" />
		<edge from-layer="697" from-port="2" to-layer="698" to-port="0" />
		<edge from-layer="698" from-port="1" to-layer="706" to-port="0" />
		<edge from-layer="699" from-port="0" to-layer="704" to-port="0" />
		<edge from-layer="700" from-port="0" to-layer="702" to-port="1" />
		<edge from-layer="701" from-port="0" to-layer="702" to-port="2" />
		<edge from-layer="702" from-port="3" to-layer="704" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="704" to-port="2" />
		<edge from-layer="704" from-port="3" to-layer="705" to-port="0" />
		<edge from-layer="705" from-port="1" to-layer="716" to-port="1" />
		<edge from-layer="705" from-port="1" to-layer="712" to-port="0" />
		<edge from-layer="705" from-port="1" to-layer="706" to-port="1" />
		<edge from-layer="706" from-port="2" to-layer="707" to-port="0" />
		<edge from-layer="707" from-port="1" to-layer="718" to-port="0" />
		<edge from-layer="708" from-port="0" to-layer="712" to-port="1" />
		<edge from-layer="709" from-port="0" to-layer="712" to-port="2" />
		<edge from-layer="710" from-port="0" to-layer="712" to-port="3" />
		<edge from-layer="711" from-port="0" to-layer="712" to-port="4" />
		<edge from-layer="712" from-port="5" to-layer="714" to-port="0" />
		<edge from-layer="713" from-port="0" to-layer="714" to-port="1" />
		<edge from-layer="714" from-port="2" to-layer="715" to-port="1" />
		<edge from-layer="715" from-port="2" to-layer="716" to-port="0" />
		<edge from-layer="716" from-port="2" to-layer="717" to-port="0" />
		<edge from-layer="717" from-port="1" to-layer="718" to-port="1" />
		<edge from-layer="718" from-port="2" to-layer="720" to-port="0" />
		<edge from-layer="718" from-port="2" to-layer="719" to-port="0" />
		<edge from-layer="719" from-port="2" to-layer="720" to-port="1" />
		<edge from-layer="720" from-port="2" to-layer="722" to-port="0" />
		<edge from-layer="721" from-port="0" to-layer="722" to-port="1" />
		<edge from-layer="722" from-port="2" to-layer="723" to-port="1" />
		<edge from-layer="723" from-port="2" to-layer="725" to-port="0" />
		<edge from-layer="724" from-port="0" to-layer="725" to-port="1" />
		<edge from-layer="725" from-port="2" to-layer="727" to-port="0" />
		<edge from-layer="726" from-port="0" to-layer="727" to-port="1" />
		<edge from-layer="727" from-port="2" to-layer="741" to-port="0" />
		<edge from-layer="728" from-port="0" to-layer="729" to-port="1" />
		<edge from-layer="729" from-port="2" to-layer="737" to-port="0" />
		<edge from-layer="730" from-port="0" to-layer="736" to-port="0" />
		<edge from-layer="731" from-port="0" to-layer="733" to-port="1" />
		<edge from-layer="732" from-port="0" to-layer="733" to-port="2" />
		<edge from-layer="733" from-port="3" to-layer="734" to-port="0" />
		<edge from-layer="734" from-port="1" to-layer="736" to-port="1" />
		<edge from-layer="735" from-port="0" to-layer="736" to-port="2" />
		<edge from-layer="736" from-port="3" to-layer="737" to-port="1" />
		<edge from-layer="737" from-port="2" to-layer="738" to-port="0" />
		<edge from-layer="738" from-port="1" to-layer="740" to-port="0" />
		<edge from-layer="739" from-port="0" to-layer="740" to-port="1" />
		<edge from-layer="740" from-port="2" to-layer="741" to-port="1" />
		<edge from-layer="741" from-port="2" to-layer="743" to-port="0" />
		<edge from-layer="742" from-port="0" to-layer="743" to-port="1" />
		<edge from-layer="743" from-port="2" to-layer="756" to-port="0" />
		<edge from-layer="744" from-port="0" to-layer="745" to-port="1" />
		<edge from-layer="745" from-port="2" to-layer="755" to-port="0" />
		<edge from-layer="745" from-port="2" to-layer="746" to-port="0" />
		<edge from-layer="746" from-port="1" to-layer="750" to-port="0" />
		<edge from-layer="747" from-port="0" to-layer="750" to-port="1" />
		<edge from-layer="748" from-port="0" to-layer="750" to-port="2" />
		<edge from-layer="749" from-port="0" to-layer="750" to-port="3" />
		<edge from-layer="750" from-port="4" to-layer="752" to-port="0" />
		<edge from-layer="751" from-port="0" to-layer="752" to-port="1" />
		<edge from-layer="752" from-port="2" to-layer="754" to-port="0" />
		<edge from-layer="753" from-port="0" to-layer="754" to-port="1" />
		<edge from-layer="754" from-port="2" to-layer="755" to-port="1" />
		<edge from-layer="755" from-port="2" to-layer="756" to-port="1" />
		<edge from-layer="756" from-port="2" to-layer="758" to-port="0" />
		<edge from-layer="757" from-port="0" to-layer="758" to-port="1" />
		<edge from-layer="758" from-port="2" to-layer="759" to-port="1" />
		<edge from-layer="759" from-port="2" to-layer="761" to-port="0" />
		<edge from-layer="760" from-port="0" to-layer="761" to-port="1" />
		<edge from-layer="761" from-port="2" to-layer="763" to-port="0" />
		<edge from-layer="762" from-port="0" to-layer="763" to-port="1" />
		<edge from-layer="763" from-port="2" to-layer="765" to-port="0" />
		<edge from-layer="764" from-port="0" to-layer="765" to-port="1" />
		<edge from-layer="765" from-port="2" to-layer="767" to-port="0" />
		<edge from-layer="766" from-port="0" to-layer="767" to-port="1" />
		<edge from-layer="767" from-port="2" to-layer="768" to-port="0" />
		<edge from-layer="767" from-port="2" to-layer="785" to-port="0" />
		<edge from-layer="768" from-port="1" to-layer="770" to-port="0" />
		<edge from-layer="769" from-port="0" to-layer="770" to-port="1" />
		<edge from-layer="770" from-port="3" to-layer="780" to-port="0" />
		<edge from-layer="770" from-port="2" to-layer="775" to-port="0" />
		<edge from-layer="771" from-port="0" to-layer="775" to-port="1" />
		<edge from-layer="772" from-port="0" to-layer="775" to-port="2" />
		<edge from-layer="773" from-port="0" to-layer="775" to-port="3" />
		<edge from-layer="774" from-port="0" to-layer="775" to-port="4" />
		<edge from-layer="775" from-port="5" to-layer="810" to-port="0" />
		<edge from-layer="776" from-port="0" to-layer="780" to-port="1" />
		<edge from-layer="777" from-port="0" to-layer="780" to-port="2" />
		<edge from-layer="778" from-port="0" to-layer="780" to-port="3" />
		<edge from-layer="779" from-port="0" to-layer="780" to-port="4" />
		<edge from-layer="780" from-port="5" to-layer="809" to-port="0" />
		<edge from-layer="781" from-port="0" to-layer="785" to-port="1" />
		<edge from-layer="782" from-port="0" to-layer="785" to-port="2" />
		<edge from-layer="783" from-port="0" to-layer="785" to-port="3" />
		<edge from-layer="784" from-port="0" to-layer="785" to-port="4" />
		<edge from-layer="785" from-port="5" to-layer="808" to-port="0" />
		<edge from-layer="786" from-port="0" to-layer="787" to-port="1" />
		<edge from-layer="787" from-port="2" to-layer="789" to-port="0" />
		<edge from-layer="788" from-port="0" to-layer="789" to-port="2" />
		<edge from-layer="789" from-port="3" to-layer="794" to-port="0" />
		<edge from-layer="790" from-port="0" to-layer="794" to-port="1" />
		<edge from-layer="791" from-port="0" to-layer="794" to-port="2" />
		<edge from-layer="792" from-port="0" to-layer="794" to-port="3" />
		<edge from-layer="793" from-port="0" to-layer="794" to-port="4" />
		<edge from-layer="794" from-port="5" to-layer="807" to-port="0" />
		<edge from-layer="795" from-port="0" to-layer="799" to-port="1" />
		<edge from-layer="796" from-port="0" to-layer="799" to-port="2" />
		<edge from-layer="797" from-port="0" to-layer="799" to-port="3" />
		<edge from-layer="798" from-port="0" to-layer="799" to-port="4" />
		<edge from-layer="799" from-port="5" to-layer="806" to-port="0" />
		<edge from-layer="800" from-port="0" to-layer="804" to-port="1" />
		<edge from-layer="801" from-port="0" to-layer="804" to-port="2" />
		<edge from-layer="802" from-port="0" to-layer="804" to-port="3" />
		<edge from-layer="803" from-port="0" to-layer="804" to-port="4" />
		<edge from-layer="804" from-port="5" to-layer="805" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<Runtime_version value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<conversion_parameters>
			<framework value="onnx" />
			<is_python_object value="True" />
		</conversion_parameters>
		<framework>
			<yolotr value="{&quot;version&quot;: 1, &quot;names&quot;: [&quot;Coupe steel plain&quot;, &quot;Coupe steel striped&quot;, &quot;Coupe alloy plain&quot;, &quot;Coupe alloy striped&quot;, &quot;Wagon steel plain&quot;, &quot;Wagon steel striped&quot;, &quot;Wagon alloy plain&quot;, &quot;Wagon alloy striped&quot;, &quot;Pickup steel plain&quot;, &quot;Pickup steel striped&quot;, &quot;Pickup alloy plain&quot;, &quot;Pickup alloy striped&quot;], &quot;imgsz&quot;: 64, &quot;stride&quot;: 8, &quot;exclusive&quot;: true, &quot;levels&quot;: {&quot;body&quot;: {&quot;Coupe steel plain&quot;: &quot;Coupe&quot;, &quot;Coupe steel striped&quot;: &quot;Coupe&quot;, &quot;Coupe alloy plain&quot;: &quot;Coupe&quot;, &quot;Coupe alloy striped&quot;: &quot;Coupe&quot;, &quot;Wagon steel plain&quot;: &quot;Wagon&quot;, &quot;Wagon steel striped&quot;: &quot;Wagon&quot;, &quot;Wagon alloy plain&quot;: &quot;Wagon&quot;, &quot;Wagon alloy striped&quot;: &quot;Wagon&quot;, &quot;Pickup steel plain&quot;: &quot;Pickup&quot;, &quot;Pickup steel striped&quot;: &quot;Pickup&quot;, &quot;Pickup alloy plain&quot;: &quot;Pickup&quot;, &quot;Pickup alloy striped&quot;: &quot;Pickup&quot;}}, &quot;calibration&quot;: {&quot;temperature&quot;: 0.35093031764576493, &quot;token_power&quot;: 0.0, &quot;objectness&quot;: [2.675931348135912, 2.1673336352614356], &quot;scores&quot;: [9.281173706054688, 9.380704879760742, 9.793475151062012, 9.824190139770508, 10.435461044311523, 10.77303695678711, 10.8037691116333, 10.87825870513916, 11.021891593933105, 11.232809066772461, 11.324775695800781, 11.383261680603027, 11.41586971282959, 11.532793998718262, 11.745153427124023, 11.83405876159668, 11.866844177246094, 11.872847557067871, 11.922340393066406, 11.926746368408203, 11.946564674377441, 12.048161506652832, 12.12016773223877, 12.18860912322998, 12.300532341003418, 12.400177955627441, 12.401598930358887, 12.48630142211914, 12.520203590393066, 12.534125328063965, 12.561148643493652, 12.606877326965332, 12.653918266296387, 12.710834503173828, 12.712347030639648, 12.725769996643066, 12.76771354675293, 12.969744682312012, 12.991371154785156, 13.074668884277344, 13.131636619567871, 13.14407730102539, 13.175277709960938, 13.188111305236816, 13.212430953979492, 13.218827247619629, 13.28161334991455, 13.48655033111572, 13.501383781433105, 13.653613090515137, 13.959580421447754, 14.136293411254881, 14.158206939697266, 14.165128707885742, 14.219231605529785, 14.232414245605469, 14.343091011047363, 14.4083890914917, 14.41247844696045, 14.484164237976074, 14.57320499420166, 14.723700523376465, 14.784310340881348, 14.823785781860352, 14.862046241760254, 14.882669448852539, 15.197304725646973, 15.378964424133299, 15.41872501373291, 15.506416320800781, 15.55516242980957, 15.572525978088379, 15.866369247436523, 15.974575996398926, 16.052064895629883, 16.41415977478027, 16.83925437927246, 17.00349235534668, 17.046676635742188, 17.225088119506832, 17.327905654907227, 18.40502166748047]}, &quot;category_ids&quot;: null, &quot;preprocessing&quot;: &quot;RGB uint8; longest side scaled to imgsz, bilinear; centred on 114 grey, to a multiple of stride&quot;}" />
		</framework>
		<yolotr value="{&quot;version&quot;: 1, &quot;names&quot;: [&quot;Coupe steel plain&quot;, &quot;Coupe steel striped&quot;, &quot;Coupe alloy plain&quot;, &quot;Coupe alloy striped&quot;, &quot;Wagon steel plain&quot;, &quot;Wagon steel striped&quot;, &quot;Wagon alloy plain&quot;, &quot;Wagon alloy striped&quot;, &quot;Pickup steel plain&quot;, &quot;Pickup steel striped&quot;, &quot;Pickup alloy plain&quot;, &quot;Pickup alloy striped&quot;], &quot;imgsz&quot;: 64, &quot;stride&quot;: 8, &quot;exclusive&quot;: true, &quot;levels&quot;: {&quot;body&quot;: {&quot;Coupe steel plain&quot;: &quot;Coupe&quot;, &quot;Coupe steel striped&quot;: &quot;Coupe&quot;, &quot;Coupe alloy plain&quot;: &quot;Coupe&quot;, &quot;Coupe alloy striped&quot;: &quot;Coupe&quot;, &quot;Wagon steel plain&quot;: &quot;Wagon&quot;, &quot;Wagon steel striped&quot;: &quot;Wagon&quot;, &quot;Wagon alloy plain&quot;: &quot;Wagon&quot;, &quot;Wagon alloy striped&quot;: &quot;Wagon&quot;, &quot;Pickup steel plain&quot;: &quot;Pickup&quot;, &quot;Pickup steel striped&quot;: &quot;Pickup&quot;, &quot;Pickup alloy plain&quot;: &quot;Pickup&quot;, &quot;Pickup alloy striped&quot;: &quot;Pickup&quot;}}, &quot;calibration&quot;: {&quot;temperature&quot;: 0.35093031764576493, &quot;token_power&quot;: 0.0, &quot;objectness&quot;: [2.675931348135912, 2.1673336352614356], &quot;scores&quot;: [9.281173706054688, 9.380704879760742, 9.793475151062012, 9.824190139770508, 10.435461044311523, 10.77303695678711, 10.8037691116333, 10.87825870513916, 11.021891593933105, 11.232809066772461, 11.324775695800781, 11.383261680603027, 11.41586971282959, 11.532793998718262, 11.745153427124023, 11.83405876159668, 11.866844177246094, 11.872847557067871, 11.922340393066406, 11.926746368408203, 11.946564674377441, 12.048161506652832, 12.12016773223877, 12.18860912322998, 12.300532341003418, 12.400177955627441, 12.401598930358887, 12.48630142211914, 12.520203590393066, 12.534125328063965, 12.561148643493652, 12.606877326965332, 12.653918266296387, 12.710834503173828, 12.712347030639648, 12.725769996643066, 12.76771354675293, 12.969744682312012, 12.991371154785156, 13.074668884277344, 13.131636619567871, 13.14407730102539, 13.175277709960938, 13.188111305236816, 13.212430953979492, 13.218827247619629, 13.28161334991455, 13.48655033111572, 13.501383781433105, 13.653613090515137, 13.959580421447754, 14.136293411254881, 14.158206939697266, 14.165128707885742, 14.219231605529785, 14.232414245605469, 14.343091011047363, 14.4083890914917, 14.41247844696045, 14.484164237976074, 14.57320499420166, 14.723700523376465, 14.784310340881348, 14.823785781860352, 14.862046241760254, 14.882669448852539, 15.197304725646973, 15.378964424133299, 15.41872501373291, 15.506416320800781, 15.55516242980957, 15.572525978088379, 15.866369247436523, 15.974575996398926, 16.052064895629883, 16.41415977478027, 16.83925437927246, 17.00349235534668, 17.046676635742188, 17.225088119506832, 17.327905654907227, 18.40502166748047]}, &quot;category_ids&quot;: null, &quot;preprocessing&quot;: &quot;RGB uint8; longest side scaled to imgsz, bilinear; centred on 114 grey, to a multiple of stride&quot;}" />
	</rt_info>
</net>
